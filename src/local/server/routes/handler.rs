//! What every route's handler takes and gives.

use std::{collections::HashMap, sync::Arc};

use axum::{
    Json,
    extract::{Query, State},
};
use serde_json::Value;

use crate::local::server::{Store, refusal::Refusal};

pub type SharedStore = State<Arc<Store>>;
pub type Parameters = Query<HashMap<String, String>>;
pub type Reply<T = Json<Value>> = Result<T, Refusal>;
