use std::rc::Rc;

use slint::{Model, ModelRc, VecModel};

/// A model that is made once and then only set where it differs. A new model would rebuild its
/// elements, and lose their animation and focus.
pub struct Rows<T>(Rc<VecModel<T>>);

impl<T: Clone + PartialEq + 'static> Rows<T> {
    pub fn new(attach: impl FnOnce(ModelRc<T>)) -> Self {
        let model = Rc::new(VecModel::default());
        attach(model.clone().into());
        Self(model)
    }

    pub fn update(&self, rows: impl IntoIterator<Item = T>) {
        let mut count = 0;
        for row in rows {
            match self.0.row_data(count) {
                Some(shown) if shown == row => {}
                Some(_) => self.0.set_row_data(count, row),
                None => self.0.push(row),
            }
            count += 1;
        }
        for surplus in (count..self.0.row_count()).rev() {
            self.0.remove(surplus);
        }
    }
}
