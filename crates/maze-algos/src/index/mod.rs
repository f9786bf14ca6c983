//! An index for many queries on one fixed map.
