mod api;
mod disk;
mod model;
