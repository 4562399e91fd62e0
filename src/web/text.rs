//! The way from a [`Message`] into the page.

use crate::message::Message;
use yew::html::IntoPropValue;
use yew::{AttrValue, Html};

impl From<Message> for AttrValue {
    fn from(message: Message) -> Self {
        message.to_string().into()
    }
}

impl From<&Message> for AttrValue {
    fn from(message: &Message) -> Self {
        message.to_string().into()
    }
}

macro_rules! message_is_a_prop {
    ($($message:ty),*) => {$(
        impl IntoPropValue<AttrValue> for $message {
            fn into_prop_value(self) -> AttrValue {
                self.into()
            }
        }

        impl IntoPropValue<Option<AttrValue>> for $message {
            fn into_prop_value(self) -> Option<AttrValue> {
                Some(self.into())
            }
        }

        impl IntoPropValue<Html> for $message {
            fn into_prop_value(self) -> Html {
                self.to_string().into()
            }
        }
    )*};
}
message_is_a_prop!(Message, &Message);
