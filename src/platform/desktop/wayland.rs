//! Asks a Wayland compositor for a monitor's logical size.

use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_output::WlOutput;
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::{Connection, Dispatch, QueueHandle, delegate_noop};
use wayland_protocols::xdg::xdg_output::zv1::client::zxdg_output_manager_v1::ZxdgOutputManagerV1;
use wayland_protocols::xdg::xdg_output::zv1::client::zxdg_output_v1::{Event, ZxdgOutputV1};

struct Answer(Option<[i32; 2]>);

/// `monitor` is the output's id in the compositor's registry.
pub fn logical_size(monitor: u32) -> Option<[i32; 2]> {
    let connection = Connection::connect_to_env().ok()?;
    let (globals, mut events) = registry_queue_init(&connection).ok()?;
    let queue = events.handle();
    let manager: ZxdgOutputManagerV1 = globals.bind(&queue, 1..=1, ()).ok()?;
    let output: WlOutput = globals.registry().bind(monitor, 1, &queue, ());
    manager.get_xdg_output(&output, &queue, ());
    let mut answer = Answer(None);
    events.roundtrip(&mut answer).ok()?;
    answer.0
}

impl Dispatch<ZxdgOutputV1, ()> for Answer {
    fn event(
        answer: &mut Self,
        _: &ZxdgOutputV1,
        event: Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let Event::LogicalSize { width, height } = event {
            answer.0 = Some([width, height]);
        }
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for Answer {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

delegate_noop!(Answer: ignore WlOutput);
delegate_noop!(Answer: ZxdgOutputManagerV1);
