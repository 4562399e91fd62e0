//! What a session needs from the place that it runs in.

/// Storage is blocked or full.
#[derive(Debug)]
pub struct Refused;

/// Texts by key, which last between visits and which every tab shares. Blocked storage is empty, and refuses writes.
pub trait Storage {
    fn keys(&self) -> Vec<String>;

    fn get(&self, key: &str) -> Option<String>;

    /// Sets an entry, or removes it for `None`.
    fn put(&self, key: &str, text: Option<&str>) -> Result<(), Refused>;
}

/// One tab: its address, and a memory that outlasts a reload but not the tab.
pub trait Tab {
    /// Where the tab is, after it has loaded or gone back, forward or to a pasted link.
    fn arrival(&self) -> Arrival;

    /// Remembers `memory`, for the tab and for its present history entry.
    /// With a `fragment`, which may be empty, the address changes to that too.
    fn remember(&self, memory: &str, fragment: Option<&str>);

    /// Milliseconds since 1970.
    fn now(&self) -> u64;

    /// Text that no tab has given before, and that sorts after what was given earlier.
    fn fresh_id(&self) -> String;
}

#[derive(Default)]
pub struct Arrival {
    /// What follows the `#` in the address.
    pub fragment: String,
    /// What was last remembered at this history entry. A link that has just been opened has nothing.
    pub entry: Option<String>,
    /// What was last remembered at any.
    pub latest: Option<String>,
}
