//! What each path answers.

use std::net::IpAddr;
use std::path::Path;
use std::sync::Arc;

use axum::extract::{self, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};

use crate::hub::Hub;
use crate::metrics::Gauges;
use crate::network::Proxies;
use crate::quota::{Permit, Quota};
use crate::{connection, site};

pub struct Shared {
    pub hub: Arc<Hub>,
    pub proxies: Proxies,
    pub players: Arc<Quota>,
}

/// The socket that a request came on.
pub struct Visitor {
    pub ip: IpAddr,
    pub _permit: Permit,
}

pub fn router(shared: Arc<Shared>, site: Option<&Path>) -> Router {
    let router = Router::new()
        .route("/relay/{room}", get(open_socket))
        .route("/health", get(health))
        .route("/metrics", get(metrics))
        .with_state(shared);
    match site {
        Some(folder) => router.fallback_service(site::router(folder)),
        None => router.route(
            "/",
            get("This is a tic-tac-toe relay. Start it with --site to serve the game too.\n"),
        ),
    }
}

async fn open_socket(
    State(shared): State<Arc<Shared>>,
    Extension(visitor): Extension<Arc<Visitor>>,
    extract::Path(room): extract::Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Ok(room) = room.parse() else {
        return (StatusCode::NOT_FOUND, "A room is 32 hexadecimal digits.\n").into_response();
    };
    let network = shared.proxies.client(visitor.ip, &headers);
    let (hub, upgrade) = (shared.hub.clone(), connection::configure(upgrade));
    match shared.players.take(Some(network)) {
        Ok(permit) => upgrade.on_upgrade(async move |mut socket| {
            let _permit = permit;
            connection::serve(&mut socket, &hub, room, network).await;
        }),
        // A browser can't read the status of a failed upgrade, so the refusal comes after it.
        Err(why) => upgrade.on_upgrade(async move |mut socket| {
            let _visitor = visitor;
            connection::refuse(&mut socket, &hub, why).await;
        }),
    }
}

async fn health(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    if shared.hub.space.lock().is_failing {
        (StatusCode::SERVICE_UNAVAILABLE, "can't save\n")
    } else {
        (StatusCode::OK, "ok\n")
    }
}

async fn metrics(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    let (connections, open_rooms) = (shared.players.taken(), shared.hub.open_rooms());
    let space = shared.hub.space.lock();
    let gauges = Gauges {
        connections,
        open_rooms,
        matches: space.matches,
        database_bytes: space.bytes,
        is_saving: !space.is_failing,
    };
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], shared.hub.counters.report(&gauges))
}
