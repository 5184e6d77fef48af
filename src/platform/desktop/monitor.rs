//! Finds the part of the screen that is not under a taskbar or a dock.

use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::winit_030::winit::monitor::MonitorHandle;

use super::fit::{self, Area};
use crate::platform::environment::variable;

/// Room for a taskbar, in logical pixels, on a desktop that doesn't say where it has one.
const TASKBAR: f32 = 48.0;

/// A left edge, a top edge, a right edge and a bottom edge.
type Edges = [i32; 4];

/// The usable area of the monitor that contains `point`, or else of the primary monitor.
pub fn usable_area(event_loop: &ActiveEventLoop, point: Option<[i32; 2]>) -> Option<Area> {
    let has_point = |monitor: &MonitorHandle| {
        let [left, top, right, bottom] = edges(monitor, monitor.size().into());
        point.is_some_and(|[x, y]| (left..right).contains(&x) && (top..bottom).contains(&y))
    };
    let monitors = || event_loop.available_monitors();
    let monitor = monitors()
        .find(has_point)
        .or_else(|| {
            monitors().find(|monitor| Some(monitor) == event_loop.primary_monitor().as_ref())
        })
        .or_else(|| monitors().next())?;

    let (size, desktop_scale) = fit::true_size_and_scale(
        monitor.size().into(),
        monitor.scale_factor() as f32,
        logical_size(event_loop, &monitor),
    );
    let forced_scale = variable("SLINT_SCALE_FACTOR").and_then(|scale| scale.parse().ok());
    let scale = forced_scale.filter(|&scale| scale > 0.0).unwrap_or(desktop_scale);

    let [left, top, right, bottom] = edges(&monitor, size);
    let work = work_area(event_loop).unwrap_or([
        left,
        top,
        right,
        bottom - (TASKBAR * desktop_scale) as i32,
    ]);
    let origin = [left.max(work[0]), top.max(work[1])];
    let length = |from: i32, to: i32| u32::try_from(to - from).ok().filter(|&length| length > 0);
    let size = [length(origin[0], right.min(work[2]))?, length(origin[1], bottom.min(work[3]))?];
    Some(Area { origin, size, scale, desktop_scale })
}

fn edges(monitor: &MonitorHandle, [width, height]: [i32; 2]) -> Edges {
    let corner = monitor.position();
    [corner.x, corner.y, corner.x + width, corner.y + height]
}

/// The logical size of `monitor` on Wayland, which winit does not expose.
#[cfg(target_os = "linux")]
fn logical_size(event_loop: &ActiveEventLoop, monitor: &MonitorHandle) -> Option<[i32; 2]> {
    use slint::winit_030::winit::platform::wayland::{
        ActiveEventLoopExtWayland, MonitorHandleExtWayland,
    };
    event_loop.is_wayland().then(|| super::wayland::logical_size(monitor.native_id()))?
}

#[cfg(not(target_os = "linux"))]
fn logical_size(_: &ActiveEventLoop, _: &MonitorHandle) -> Option<[i32; 2]> {
    None
}

/// The X11 window manager's work area, which excludes taskbars and spans all monitors.
#[cfg(target_os = "linux")]
fn work_area(event_loop: &ActiveEventLoop) -> Option<Edges> {
    use slint::winit_030::winit::platform::x11::ActiveEventLoopExtX11;
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

    let (x11, screen) = event_loop.is_x11().then(|| x11rb::connect(None).ok())??;
    let root = x11.setup().roots.get(screen)?.root;
    let name = x11.intern_atom(false, b"_NET_WORKAREA").ok()?.reply().ok()?.atom;
    let property =
        x11.get_property(false, root, name, AtomEnum::CARDINAL, 0, 4).ok()?.reply().ok()?;
    match *property.value32().into_iter().flatten().map(u32::cast_signed).collect::<Vec<_>>() {
        [x, y, width, height] => Some([x, y, x.saturating_add(width), y.saturating_add(height)]),
        // With no window manager there is no taskbar either.
        _ => Some([i32::MIN, i32::MIN, i32::MAX, i32::MAX]),
    }
}

#[cfg(not(target_os = "linux"))]
fn work_area(_: &ActiveEventLoop) -> Option<Edges> {
    None
}
