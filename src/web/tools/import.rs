//! Brings an item table in by file, drop or paste.

use super::preview::Preview;
use crate::formats::TEXT;
use crate::model::Resolved;
use crate::web::browser::files::{self, Received};
use crate::web::forms::{FileButton, ScratchBox};
use std::rc::Rc;
use yew::prelude::*;

const EXTENSIONS: &str = ".csv,.tsv,.txt,.md,.xlsx,.xlsm,.xlsb,.xls,.ods";

#[derive(PartialEq, Properties)]
pub struct ImportProps {
    pub work: Rc<Resolved>,
    pub onimport: Callback<()>,
    /// What becomes a place to drop and paste on.
    pub children: Html,
}

#[component]
pub fn Import(props: &ImportProps) -> Html {
    let waiting = use_state(|| None::<Rc<Received>>);
    let pasted = use_state(String::new);
    let onfile = {
        let waiting = waiting.setter();
        Callback::from(move |received: Received| waiting.set(Some(received.into())))
    };
    let receive = {
        let onfile = onfile.clone();
        Callback::from(move |event: Event| files::receive(&event, TEXT, onfile.clone()))
    };
    let onclose = {
        let waiting = waiting.setter();
        Callback::from(move |()| waiting.set(None))
    };
    let onimport = {
        let onclose = onclose.clone();
        props.onimport.reform(move |()| onclose.emit(()))
    };
    html! {
        <div class="drop" ondrop={receive.reform(|event: DragEvent| event.into())} onpaste={receive}>
            <h3>{ "Bring in your gear" }</h3>
            <div class="row">
                <FileButton text="Import a file" accept={EXTENSIONS} largest={TEXT} {onfile} />
                <ScratchBox name="cells" label="Paste cells with their header, or drop a file"
                    text={pasted} />
            </div>
            if let Some(received) = &*waiting {
                // Another file starts with none of the choices that were made for the last.
                <Preview key={Rc::as_ptr(received).addr()} work={&props.work} {received} {onimport} {onclose} />
            }
            { props.children.clone() }
        </div>
    }
}
