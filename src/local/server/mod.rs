//! The outcome and session routes of the Vetta API, in memory, on loopback.

mod guard;
mod ids;
mod refusal;
mod routes;
mod session;
mod store;
mod turn;

use std::{net::Ipv4Addr, rc::Rc, sync::Arc};

use axum::serve::ListenerExt;
use tokio::{net::TcpListener, sync::mpsc, task::spawn_local};

use super::{Setup, roles::Roles};
use crate::model::{Error, Result, SessionId};
use guard::Guard;
pub use ids::{AGENT, BASELINE_AGENT};
use store::Store;

#[derive(Clone)]
pub struct Server {
    pub url: String,
    store: Arc<Store>,
    guard: Arc<Guard>,
}

impl Server {
    /// Gives the ticket by which one new session takes it.
    pub fn stage(&self, setup: Setup) -> String {
        let ticket = ids::new_id("setup");
        self.store.setups().insert(ticket.clone(), setup);
        ticket
    }

    /// Whether a model that has a price did not say what it used in this session.
    pub fn is_uncounted(&self, id: &SessionId) -> bool {
        self.store
            .session(&id.to_string())
            .is_ok_and(|session| session.state().meter.is_uncounted())
    }

    /// Frees a session that nobody will read again, and removes its folders.
    pub async fn forget(&self, id: &SessionId) {
        let id = id.to_string();
        let session = self.store.sessions().shift_remove(&id);
        self.guard.forget(&id).await;
        if let Some(folders) = session.and_then(|session| session.state().folders.take()) {
            let _ = tokio::task::spawn_blocking(move || folders.remove()).await;
        }
    }
}

/// Serves until the process ends. Needs a `LocalSet`.
///
/// With a `key`, no other is accepted.
pub async fn serve(roles: Roles, port: u16, key: Option<String>) -> Result<Server> {
    let unusable = |error| {
        Error::failed(format!("cannot listen on 127.0.0.1:{port}: {error}"))
            .hint("choose another --port")
    };
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await.map_err(unusable)?;
    let address = listener.local_addr().map_err(unusable)?;
    let (wake, mut woken) = mpsc::unbounded_channel();
    let store = Arc::new(Store::new(&roles, key.is_some(), wake));
    let roles = Rc::new(roles);
    // axum wants `Send`, which a model's transport is not, so turns run apart from the routes.
    spawn_local(async move {
        while let Some(session) = woken.recv().await {
            spawn_local(turn::take_turns(session, roles.clone()));
        }
    });
    let guard = Guard::new(address.port(), key);
    let app = guard.around(routes::routes(store.clone()));
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    tokio::spawn(axum::serve(listener, app).into_future());
    Ok(Server { url: format!("http://{address}"), store, guard })
}
