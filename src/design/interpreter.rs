//! Makes windows from `.slint` files at run time. `build.rs` has Slint's generated code call this
//! module in place of Slint's live preview, which compiles the design anew for every window and
//! reloads at moments of its own choosing. The generated code dictates the names here.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::rc::{Rc, Weak};
use std::{fs, future, ptr};

use i_slint_compiler::diagnostics::BuildDiagnostics;
use i_slint_compiler::parser::{self, SyntaxKind, SyntaxNode};
use slint::{ComponentHandle, PlatformError};
pub use slint_interpreter::{Compiler, ComponentInstance, DefaultTranslationContext, Value};
use slint_interpreter::{ComponentDefinition, DiagnosticLevel};

use super::{Facts, facts, main_file};

#[derive(Clone)]
pub struct Compiled {
    pub window: ComponentDefinition,
    pub warnings: Vec<String>,
}

thread_local! {
    /// The facts tell one loading of a design from the next.
    static COMPILED: RefCell<Option<(&'static Facts, Compiled)>> = RefCell::default();
    static NEWEST: RefCell<Weak<RefCell<LiveReloadingComponent>>> = RefCell::default();
}

/// The design that is loaded, which each thread compiles only once. The error lists its mistakes.
pub fn compiled() -> Result<Compiled, String> {
    let known = COMPILED.take().filter(|(loading, _)| ptr::eq(*loading, facts()));
    let compiled = known.map_or_else(|| compile(&main_file()), |(_, it)| Ok(it))?;
    COMPILED.set(Some((facts(), compiled.clone())));
    Ok(compiled)
}

pub fn compile(app: &Path) -> Result<Compiled, String> {
    let mut compiler = Compiler::default();
    compiler.set_style("fluent".into());
    compiler.set_default_translation_context(DefaultTranslationContext::None);
    compiler.set_file_loader(|path| {
        Box::pin(future::ready(fs::read_to_string(path).ok().map(keep_accessible).map(Ok)))
    });
    let text = fs::read_to_string(app).map_err(|error| format!("{}: {error}", app.display()))?;
    let result = spin_on::spin_on(compiler.build_from_source(keep_accessible(text), app.into()));
    let told = |level| -> Vec<_> {
        result.diagnostics().filter(|it| it.level() == level).map(|it| it.to_string()).collect()
    };
    match result.component("AppWindow") {
        _ if result.has_errors() => Err(told(DiagnosticLevel::Error).join("\n")),
        Some(window) => Ok(Compiled { window, warnings: told(DiagnosticLevel::Warning) }),
        None => Err(format!("{}: it must export AppWindow", app.display())),
    }
}

/// Slint's interpreter overlooks an `accessible-…` property that is set on an instance of a
/// component, unless the compiler has inlined that instance. Inlining everything takes several times
/// the memory and the time. So this gives just those instances an animation of nothing, for which
/// the compiler inlines them. Every line keeps its number.
fn keep_accessible(mut text: String) -> String {
    use SyntaxKind::*;
    let tree = parser::parse(text.clone(), None, &mut BuildDiagnostics::default());
    let word = |node: &SyntaxNode| node.child_text(Identifier).unwrap_or_default();
    let is_name =
        |node: &SyntaxNode| matches!(node.kind(), DeclaredIdentifier | ExternalName | InternalName);
    let components: BTreeSet<_> = tree.descendants().filter(is_name).map(|it| word(&it)).collect();
    let instances = tree.descendants().filter(|node| node.kind() == SubElement);
    let ends = instances.filter_map(|it| it.child_node(Element)).filter_map(|element| {
        let is_component = components.contains(&word(&element.child_node(QualifiedName)?));
        let is_accessible = element.children().any(|it| word(&it).starts_with("accessible"));
        let end = element.child_token(RBrace)?.text_range().start();
        (is_component && is_accessible).then(|| usize::from(end))
    });
    for end in ends.collect::<BTreeSet<_>>().into_iter().rev() {
        text.insert_str(end, " property <int> to-inline; animate to-inline { } ");
    }
    text
}

/// Fills this thread's newest window with the design that is loaded now.
pub fn reload() -> Result<(), PlatformError> {
    let Some(newest) = NEWEST.with_borrow(Weak::upgrade) else { return Ok(()) };
    let window = newest.borrow().instance.clone_strong();
    newest.borrow_mut().instance =
        compiled()?.window.create_with_existing_window(window.window())?;
    let newest = newest.borrow();
    for ((global, name), value) in newest.properties.take() {
        newest.set_global_property(global, name, value);
    }
    for ((global, name), callback) in newest.callbacks.take() {
        newest.set_global_callback(global, name, callback);
    }
    Ok(())
}

type Name = &'static str;
type Callback = Rc<dyn Fn(&[Value]) -> Value>;

/// A window, with whatever Rust has put into its globals, which a reload puts there again. The kit
/// tries a design before it loads it, so every member that Rust asks for exists.
pub struct LiveReloadingComponent {
    instance: ComponentInstance,
    properties: RefCell<BTreeMap<(Name, Name), Value>>,
    callbacks: RefCell<BTreeMap<(Name, Name), Callback>>,
}

impl LiveReloadingComponent {
    pub fn new(
        _: Compiler,
        _: PathBuf,
        _: Option<String>,
    ) -> Result<Rc<RefCell<Self>>, PlatformError> {
        let instance = compiled()?.window.create()?;
        let new = Self { instance, properties: <_>::default(), callbacks: <_>::default() };
        let new = Rc::new(RefCell::new(new));
        NEWEST.set(Rc::downgrade(&new));
        Ok(new)
    }

    pub fn instance(&self) -> &ComponentInstance {
        &self.instance
    }

    pub fn get_property(&self, name: Name) -> Value {
        self.instance.get_property(name).unwrap_or_default()
    }

    pub fn get_global_property(&self, global: Name, name: Name) -> Value {
        self.instance.get_global_property(global, name).unwrap_or_default()
    }

    pub fn set_global_property(&self, global: Name, name: Name, value: Value) {
        self.properties.borrow_mut().insert((global, name), value.clone());
        _ = self.instance.set_global_property(global, name, value);
    }

    pub fn set_global_callback(&self, global: Name, name: Name, callback: Callback) {
        self.callbacks.borrow_mut().insert((global, name), callback.clone());
        _ = self.instance.set_global_callback(global, name, move |values| callback(values));
    }

    pub fn invoke_global(&self, global: Name, name: Name, arguments: &[Value]) -> Value {
        self.instance.invoke_global(global, name, arguments).unwrap_or_default()
    }
}
