//! Serves the web build. Every request reads the disk, so the site can be replaced at any time.

use std::path::Path;

use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use tower_http::services::ServeDir;

pub fn router(folder: &Path) -> Router {
    // A redirect would be wrong behind a proxy that strips a prefix from the path.
    let files = ServeDir::new(folder)
        .precompressed_br()
        .precompressed_gzip()
        .redirect_to_trailing_slash(false);
    Router::new().fallback_service(files).layer(middleware::from_fn(add_headers))
}

async fn add_headers(request: Request, next: Next) -> Response {
    let is_versioned = is_versioned(request.uri().path());
    let mut response = next.run(request).await;
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let caching =
        if is_versioned && is_found { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

/// Whether the path is in a folder that is named after a hash of its contents.
fn is_versioned(path: &str) -> bool {
    let folder = path.trim_start_matches('/').split_once('/').map_or("", |(folder, _)| folder);
    folder.len() == 12 && folder.bytes().all(|byte| byte.is_ascii_hexdigit())
}
