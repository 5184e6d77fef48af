//! The store, tested through real files.
