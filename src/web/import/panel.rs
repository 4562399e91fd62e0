//! Takes an importer's files by pick, drop or paste, and holds them until the player accepts or cancels.

use super::preview::Preview;
use super::view::{ImportControls, ImportView, PasteMode};
use crate::fault::{Fault, Result};
use crate::formats::TEXT;
use crate::formats::import::{ImportFile, PendingImport};
use crate::message::message;
use crate::model::{Document, Resolved, Rules};
use crate::web::browser::files::{self, Received};
use crate::web::design::{Button, FileButton};
use crate::web::forms::{ScratchBox, use_kept_state};
use std::rc::Rc;
use yew::prelude::*;

struct PanelState<I> {
    pending: Option<Rc<PendingImport<I>>>,
    /// Why the latest files were refused.
    fault: Option<Fault>,
    /// The document from before the import that was just accepted. Undo brings it back.
    before_import: Option<Rc<Document>>,
}

enum PanelEvent {
    Add(Result<Vec<ImportFile>>, Rc<Rules>),
    Cancel,
    Accept { before_import: Rc<Document> },
}

impl<I: ImportView> PanelState<I> {
    const EMPTY: Self = Self {
        pending: None,
        fault: None,
        before_import: None,
    };

    /// Starts with the files that another page of the site has handed over, if there are any.
    fn new(rules: &Rules) -> Self {
        let handed: Vec<ImportFile> = files::take_handed()
            .iter()
            .map(ImportFile::unnamed)
            .collect();
        if handed.is_empty() {
            Self::EMPTY
        } else {
            Self::EMPTY.with_files(Ok(handed), rules)
        }
    }

    /// A refused file does not discard the parts of an import that the player has collected so far.
    fn with_files(&self, files: Result<Vec<ImportFile>>, rules: &Rules) -> Self {
        match files.and_then(|files| PendingImport::new(files, self.pending.as_deref(), rules)) {
            Ok(pending) => Self {
                pending: Some(pending.into()),
                fault: None,
                before_import: None,
            },
            Err(fault) => Self {
                pending: self
                    .pending
                    .clone()
                    .filter(|pending| pending.importer.is_partial()),
                fault: Some(fault),
                before_import: None,
            },
        }
    }
}

impl<I: ImportView> Reducible for PanelState<I> {
    type Action = PanelEvent;

    fn reduce(self: Rc<Self>, event: PanelEvent) -> Rc<Self> {
        Rc::new(match event {
            PanelEvent::Add(files, rules) => self.with_files(files, &rules),
            PanelEvent::Cancel => Self::EMPTY,
            PanelEvent::Accept { before_import } => Self {
                pending: None,
                fault: None,
                before_import: Some(before_import),
            },
        })
    }
}

#[derive(PartialEq, Properties)]
pub struct ImportPanelProps {
    pub work: Rc<Resolved>,
    /// Called after the document has taken the import.
    #[prop_or_default]
    pub onimport: Callback<()>,
    /// Shown above the controls. Files can be dropped and pasted on it too.
    pub introduction: Html,
    #[prop_or_default]
    pub beside_picker: Html,
    /// Shown below the preview. Files can be dropped and pasted on them too.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn ImportPanel<I: ImportView>(props: &ImportPanelProps) -> Html {
    let ImportControls {
        pick_text,
        extensions,
        picks_several,
        paste_name,
        paste_label,
        paste_mode,
        ..
    } = I::CONTROLS;
    let work = &props.work;
    let state = use_reducer(|| PanelState::<I>::new(&work.model.rules));
    let pasted = use_kept_state::<String>(paste_name.into());
    let send = {
        let state = state.dispatcher();
        Callback::from(move |event| state.dispatch(event))
    };
    let add_files = {
        let rules = work.model.rules.clone();
        send.reform(move |files| PanelEvent::Add(files, rules.clone()))
    };
    let add_text = add_files.reform(|text: String| Ok(vec![ImportFile::unnamed(text)]));
    let onfile = add_files.reform(|received: Received| {
        received.map(|texts| {
            texts
                .iter()
                .map(|own| ImportFile::new(&own.name, &own.text))
                .collect()
        })
    });
    let receive = {
        let onfile = onfile.clone();
        let receive = if paste_mode == PasteMode::Immediate {
            files::receive
        } else {
            files::receive_all
        };
        Callback::from(move |event: Event| receive(&event, TEXT, onfile.clone()))
    };
    use_effect_with(
        (paste_mode == PasteMode::AsTyped).then(|| String::clone(&pasted)),
        {
            let (send, add_text) = (send.clone(), add_text.clone());
            move |typed: &Option<String>| match typed {
                Some(text) if text.trim().is_empty() => send.emit(PanelEvent::Cancel),
                Some(text) => add_text.emit(text.clone()),
                None => {}
            }
        },
    );
    let read_pasted = {
        let pasted = pasted.clone();
        add_text.reform(move |()| String::clone(&pasted))
    };
    let close = {
        let pasted = pasted.setter();
        send.reform(move |event| {
            pasted.set(String::new());
            event
        })
    };
    let onaccept = {
        let (close, onimport, document) =
            (close.clone(), props.onimport.clone(), work.document.clone());
        Callback::from(move |()| {
            close.emit(PanelEvent::Accept {
                before_import: document.clone(),
            });
            onimport.emit(());
        })
    };
    let is_tall = paste_mode != PasteMode::Immediate;
    let paste_box = html! { <ScratchBox name={paste_name} label={paste_label} text={pasted.clone()} {is_tall} /> };
    html! {
        <div class="drop" ondrop={receive.reform(|event: DragEvent| event.into())} onpaste={receive}>
            { props.introduction.clone() }
            <div class="row import-controls">
                <FileButton text={pick_text} accept={extensions} largest={TEXT} multiple={picks_several} {onfile} />
                { props.beside_picker.clone() }
                if !is_tall {
                    { paste_box.clone() }
                }
            </div>
            if is_tall {
                { paste_box }
            }
            if paste_mode == PasteMode::WithButton {
                <div><Button text={message!("import-read-pasted")} disabled={pasted.trim().is_empty()} onpress={read_pasted} /></div>
            }
            <div>
                { state.fault.as_ref().map(|fault| I::CONTROLS.error(fault)) }
                if state.before_import.as_ref().is_some_and(|before| *before != work.document) {
                    { I::confirmation() }
                }
            </div>
            <div>
                if let Some(pending) = &state.pending {
                    // The key makes a new import start without the answers that were given for the last one.
                    <Preview<I> key={Rc::as_ptr(pending).addr()} {work} pending={pending.clone()} {onaccept}
                        oncancel={close.reform(|()| PanelEvent::Cancel)} />
                }
            </div>
            { props.children.clone() }
        </div>
    }
}
