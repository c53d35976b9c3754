//! What an environment's sandbox can reach, and what is installed in it.

use std::str::FromStr;

#[derive(Debug, Clone, PartialEq)]
pub struct Sandbox {
    pub networking: Networking,
    pub packages: Vec<Package>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Networking {
    Unrestricted,
    Limited { hosts: Vec<String>, package_managers: bool, mcp_servers: bool },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Package {
    pub manager: String,
    /// With a version if one is wanted, as its manager writes that.
    pub name: String,
}

/// Reads `MANAGER:NAME`.
impl FromStr for Package {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const MANAGERS: [&str; 6] = ["apt", "cargo", "gem", "go", "npm", "pip"];
        match text
            .split_once(':')
            .map(|(manager, name)| (manager.trim().to_lowercase(), name.trim()))
        {
            None | Some((_, "")) => Err("write it as MANAGER:NAME, such as pip:pandas".into()),
            Some((manager, name)) if MANAGERS.contains(&manager.as_str()) => {
                Ok(Self { manager, name: name.into() })
            }
            Some(_) => Err(format!("the package managers are {}", MANAGERS.join(", "))),
        }
    }
}
