//! Where to connect, and with which key.

mod environment;
mod headers;
mod profiles;
mod resolve;
mod settings;

pub use environment::{default_names, keys_in_environment, no_proxy, variable};
pub use profiles::Profiles;
pub use resolve::{ConfigFlags, provider};
pub use settings::{
    Settings, base_url, base_url_with_query, certificates, checked_key, owner_of_key,
};
