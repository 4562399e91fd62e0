//! Which perk to get next, and the best charms.

use super::cards::{MORE_STATS, conditions_card};
use super::item_perks::{ItemPerks, item_fields};
use crate::games::new_world::Tool;
use crate::games::new_world::page::warnings::perks_with_unmet_conditions;
use crate::games::new_world::tables::ChoiceRow;
use crate::games::new_world::tables::perks::Perk;
use crate::games::new_world::tools::best_charms::BestCharms;
use crate::games::new_world::tools::perk_advice::{PerkAdvice, PerkQuery};
use crate::games::new_world::tools::perk_ranking::RankedPerk;
use crate::message::{Message, message};
use crate::model::GameTool;
use crate::session::{Action, Edit};
use crate::web::context::{AnswerContext, ScreenProps, use_answer_context};
use crate::web::design::{Button, Card, Fold, Table, headings, icon, icons, note, warning};
use crate::web::games::shared::{AnswerLayout, Bar, Tone, bars, titled_bars};
use crate::web::tools::{Verdict, use_query_if};
use crate::wording::assumptions::OpenQuestion;
use yew::prelude::*;

/// The rest of the ranking is folded away.
const MOST_UNFOLDED: usize = 4;

#[component]
pub fn Perks(ScreenProps { screen }: &ScreenProps) -> Html {
    let AnswerContext { assumptions, model } = use_answer_context();
    let is_lacking = assumptions.lacks_required_input();
    let has_samples = assumptions.rests_on_unknowns(&model);
    let advice = use_query_if(!is_lacking, &screen.work.document, PerkQuery);
    let headline = advice.headline(|advice| advice.headline().to_string());
    let detail = advice
        .current()
        .and_then(|advice| advice.best().map(RankedPerk::requirement));
    let supposed = advice
        .current()
        .and_then(|advice| advice.counterexample.as_ref());
    let counterexample = supposed.map(|supposed| {
        OpenQuestion::new(&model, supposed, |condition| {
            message!("new_world-next-perk-depends", condition)
        })
    });
    let answer = html! {
        <Card>
            { advice.holding(html! { <Verdict {headline} detail={detail.unwrap_or_default()} preface="" {counterexample} /> }) }
            if !is_lacking {
                // Any perk would seem to beat one that counts for nothing so far.
                { perks_with_unmet_conditions(&model.inputs).map(warning) }
                { advice.view(ranking) }
            }
        </Card>
    };
    let inputs = html! {
        <>
            <ItemPerks screen={screen.clone()} />
            { conditions_card(screen, message!("new_world-perks-other-conditions"), Perk::all().iter().flat_map(Perk::bonuses)) }
        </>
    };
    let methods = vec![
        message!("new_world-perks-how-gains"),
        message!("new_world-perks-how-slots"),
    ];
    html! {
        <AnswerLayout screen={screen.clone()} {answer} {inputs} {methods} boxed_fields={item_fields(&model.inputs)} more={MORE_STATS}>
            if !is_lacking {
                { advice.view(|advice| charms_card(advice.charms.as_ref(), has_samples)) }
            }
        </AnswerLayout>
    }
}

fn ranking(advice: &PerkAdvice) -> Html {
    let full = advice.ranking.first().and_then(|best| best.gain);
    let (first, rest) = advice
        .ranking
        .split_at(MOST_UNFOLDED.min(advice.ranking.len()));
    let list = |perks: &[RankedPerk]| {
        perks
            .iter()
            .map(|perk| perk_bar(perk, advice.is_rough))
            .collect()
    };
    let more = message!("new_world-perks-more", count = rest.len());
    html! {
        <>
            if let Some(tip) = &advice.gem_tip {
                <p class="gem-tip">
                    { icon(icons::LuGem) }
                    <span>{ tip }</span>
                    <Button text={message!("new_world-gems-see")} action={Action::OpenTool(Tool::Gems.id())} />
                </p>
            }
            { titled_bars(&message!("new_world-perks-ranking", item = advice.item), full, list(first)) }
            { note(message!("new_world-perks-older")) }
            if !rest.is_empty() {
                <Fold title={&more}>{ bars(&more, full, list(rest)) }</Fold>
            }
        </>
    }
}

/// While the gains are rough, a perk cannot be added in place of another.
fn perk_bar(perk: &RankedPerk, is_rough: bool) -> Bar {
    let gain = |percent: Option<f64>| match percent {
        Some(_) if is_rough => message!("estimate-about", value = Message::gain(percent)),
        _ => Message::gain(percent),
    };
    let while_up = perk
        .gain_while_up
        .map(|percent| message!("new_world-perks-while-up", gain = gain(Some(percent))));
    Bar {
        label: perk.name.clone(),
        detail: Message::dots([
            Some(perk.requirement()),
            while_up,
            Some(perk.detail.clone()),
        ]),
        value: gain(perk.gain),
        size: perk.gain.unwrap_or_default(),
        tone: Tone::of_gain(perk.gain.unwrap_or_default()),
        output: None,
        action: html! {
            <Button text={message!("new_world-perks-add")} label={message!("new_world-perks-add-named", perk = perk.name)}
                action={Action::from(Edit::Enter(perk.patch.clone()))} disabled={is_rough && !perk.replaces.is_empty()} />
        },
    }
}

/// There are no best charms while the gains are rough.
fn charms_card(best: Option<&BestCharms>, has_samples: bool) -> Html {
    const TITLE: Message = message!("new_world-charms");
    const CURRENT: Message = message!("new_world-charms-column-current");
    const BEST: Message = message!("new_world-charms-column-best");
    let name = |charm: &Option<Message>| charm.clone().unwrap_or_else(Message::none);
    let summary = best.map_or(message!("new_world-charms-rough"), |best| {
        best.summary(has_samples)
    });
    html! {
        <Card title={TITLE} icon={icons::LuSparkles}>
            <p>{ summary }</p>
            if let Some(best) = best.filter(|best| !best.sockets.is_empty()) {
                <Table label={TITLE} class="stacked" headings={headings([message!("new_world-field-item"), CURRENT, BEST])}>
                    for socket in &best.sockets {
                        <tr>
                            <th>{ &socket.item }</th>
                            <td data-label={CURRENT}>{ name(&socket.current) }</td>
                            <td data-label={BEST}><b>{ name(&socket.best) }</b></td>
                        </tr>
                    }
                </Table>
                if best.gain.is_some() {
                    <Button text={message!("new_world-charms-use")} class="primary" action={Action::from(Edit::Enter(best.patch.clone()))} />
                }
            }
        </Card>
    }
}
