use slint::platform::software_renderer::RepaintBufferType;
use slint::{ComponentHandle, Rgb8Pixel, Window};

use super::{messages, none, sample_window};
use crate::kit::canvas::Canvas;
use crate::kit::rails::contrast::{at_rest, under_the_pointer, with_the_focus};
use crate::kit::rails::findings::Fault;
use crate::kit::rails::ink::{Layers, contrast};
use crate::kit::rails::threads::on_a_new_thread;

type Probe = fn(&Window, &mut Canvas<Layers>) -> Vec<Fault>;

fn mistakes(probe: Probe, body: &str) -> Vec<String> {
    on_a_new_thread(|| {
        let mut canvas = Canvas::install(RepaintBufferType::ReusedBuffer);
        messages(probe(sample_window(body).window(), &mut canvas))
    })
}

/// An `Image` of a square in that colour, which fills its parent.
fn picture(folder: &tempfile::TempDir, color: &str) -> String {
    let path = folder.path().join(format!("{color}.svg"));
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'>\
         <rect width='9' height='9' fill='{color}'/></svg>"
    );
    std::fs::write(&path, svg).unwrap();
    let path = path.display().to_string().replace('\\', "/");
    format!(
        "Image {{ source: @image-url(\"{path}\"); width: 100%; height: 100%; image-fit: fill; }}"
    )
}

#[test]
fn text_needs_four_and_a_half_to_one() {
    let text = |color| mistakes(at_rest, &format!("Text {{ text: \"Play\"; color: {color}; }}"));
    none(text("#767676"));
    assert_eq!(
        text("#777777"),
        ["\"Play\", #777777 on #ffffff, has a contrast of 4.48:1 and needs 4.5:1"]
    );
    assert_eq!(text("white").len(), 1);
    assert_eq!(text("#00000040").len(), 1);
    assert_eq!(text("black; opacity: 0.25").len(), 1);
}

#[test]
fn dark_text_on_a_dark_picture_is_caught() {
    let folder = tempfile::tempdir().unwrap();
    let on = |color| {
        let text = "Text { text: \"Play\"; color: black; }";
        mistakes(at_rest, &format!("{} {text}", picture(&folder, color)))
    };
    assert_eq!(
        on("navy"),
        ["\"Play\", #000000 on #000080, has a contrast of 1.31:1 and needs 4.5:1"]
    );
    assert_eq!(on("black").len(), 1);
    none(on("wheat"));
}

#[test]
fn text_that_runs_into_the_dark_end_of_a_gradient_is_caught() {
    let body =
        "Rectangle { width: 200px; background: @linear-gradient(90deg, white, white 50%, black);
        Text { text: \"Three in a row wins, and then some\"; color: black; } }";
    assert_eq!(mistakes(at_rest, body).len(), 1);
}

#[test]
fn a_colour_that_nothing_shows_is_no_mistake() {
    let body = "out property <color> spare: #fefefe;
        Text { text: \"Hidden\"; color: spare; visible: false; }
        Button { accessible-enabled: false; Text { text: \"Go\"; color: #eee; } }";
    none(mistakes(at_rest, body));
}

#[test]
fn a_faint_mark_is_caught_as_a_path_or_as_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let path = |color| {
        format!("Path {{ commands: \"M 0 0 L 9 7\"; stroke: {color}; stroke-width: 4px; }}")
    };
    let mark = |drawing: String| {
        mistakes(
            at_rest,
            &format!("Button {{ Rectangle {{ width: 30px; height: 30px; {drawing} }} }}"),
        )
    };
    assert!(mark(path("#80808030"))[0].contains("#808080 on #ffffff, has a contrast of 1."));
    assert!(
        mark(picture(&folder, "ivory"))[0].contains("a picture on #ffffff, has a contrast of 1.")
    );
    none(mark(path("gray")));
    let on_a_lip = |color| format!("Rectangle {{ y: 2px; {} }} {}", path("#555"), path(color));
    assert!(mark(on_a_lip("#ccc"))[0].contains("#cccccc on #ffffff"));
    none(mark(on_a_lip("gray")));
    none(mark(picture(&folder, "gray")));
}

#[test]
fn a_dot_at_the_corner_of_a_picture_is_not_taken_for_its_backdrop() {
    let folder = tempfile::tempdir().unwrap();
    let body = format!(
        "Button {{ Rectangle {{ x: 3px; y: 3px; width: 4px; height: 4px; background: #555; }}
            Rectangle {{ x: 5px; y: 5px; width: 30px; height: 30px; {} }} }}",
        picture(&folder, "black")
    );
    none(mistakes(at_rest, &body));
}

#[test]
fn a_label_that_fades_under_the_pointer_or_when_pressed_is_caught() {
    for (state, told) in [("has-hover", "under the pointer"), ("pressed", "when pressed")] {
        let body = format!(
            "Button {{ background: touch.{state} ? #222 : white; touch := TouchArea {{ }}
                Text {{ text: \"Go\"; color: black; }} }}"
        );
        none(mistakes(at_rest, &body));
        assert!(mistakes(under_the_pointer, &body)[0].contains(told));
    }
}

#[test]
fn a_faint_focus_ring_is_caught() {
    let ring = |color| {
        let body = format!(
            "Button {{ accessible-id: \"go\"; border-width: scope.has-focus ? 2px : 0;
                border-color: {color}; scope := FocusScope {{ }} }}"
        );
        mistakes(with_the_focus, &body)
    };
    assert_eq!(ring("#ddd"), ["the focus on `go` has a contrast of 1.36:1 and needs 3:1"]);
    none(ring("black"));
}

#[test]
fn black_on_white_is_21_to_1() {
    assert!((contrast(Rgb8Pixel::new(0, 0, 0), Rgb8Pixel::new(255, 255, 255)) - 21.0).abs() < 0.01);
}
