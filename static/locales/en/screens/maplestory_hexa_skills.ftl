### MapleStory: the screens for HEXA skills and the history.

## HEXA skills: the order

maplestory-hexa-skill-next =
    { $unlocks ->
        [true] Unlock { $core }
       *[false] Take { $core } to Lv. { $level }
    }
maplestory-hexa-skill-maxed = Your cores are maxed
maplestory-hexa-skill-nothing-ranked = Nothing to rank yet
maplestory-hexa-skill-no-table = We have no HEXA data for { $class }. Type your levels, then add your Battle Analysis.
maplestory-hexa-skill-sample = Sample: { $class }, fresh 6th job
maplestory-hexa-skill-type-levels = Type my levels
maplestory-hexa-skill-too-low = HEXA opens at level 260.
maplestory-hexa-skill-lacks-levels =
    { $count ->
        [one] 1 core is left out until you type its level.
       *[other] { $count } cores are left out until you type their levels.
    }
maplestory-hexa-skill-lacks-data = No data for { $cores }. Add your Battle Analysis to fill the gap.
maplestory-hexa-skill-lacks-stats = Add your IED and boss damage. Origin and Ascent use typical ones until then.
maplestory-hexa-skill-uneven = { $core } jumps at certain levels, so this gain is rough.
maplestory-hexa-skill-order = Best order
maplestory-hexa-skill-step = { $core } → Lv. { $level }
maplestory-hexa-skill-did-step = I did it: { $core } to Lv. { $level }
maplestory-hexa-skill-did-it = I did it
maplestory-hexa-skill-more = Show more ({ $left } left)
maplestory-hexa-skill-axis-fragments = Fragments spent
maplestory-hexa-skill-axis-gain = Damage gain %
maplestory-hexa-skill-you-have = You have
maplestory-hexa-skill-chart = Damage gain against fragments. The whole order gives { $gain } for { $cost }.

## HEXA skills: what the player holds

maplestory-hexa-skill-spend = Spend what I have
maplestory-hexa-skill-spend-invitation = Type what you have, and get the most damage it can buy today.
maplestory-hexa-skill-spend-total = for { $fragments } fragments and { $erda } Sol Erda
maplestory-hexa-skill-spend-nothing = Not enough for a level yet. Keep saving.
maplestory-hexa-skill-spend-any-erda = This assumes you have the Sol Erda.
maplestory-hexa-skill-spend-any-fragments = This assumes you have the fragments.
maplestory-hexa-skill-did-all = I did all of these

## HEXA skills: levels and shares

maplestory-hexa-skill-levels = My levels
maplestory-hexa-skill-rest-locked = Set empty cores to 0
maplestory-hexa-skill-import = Import
maplestory-hexa-skill-from-shares = My share
maplestory-hexa-skill-no-data = No data
maplestory-hexa-skill-data-up-to = Data to { $level }
maplestory-hexa-skill-rough = Rough
maplestory-hexa-skill-shares = My Battle Analysis
maplestory-hexa-skill-shares-why = Optional. Add each skill of a core with its share of your damage, and we use that instead of the class table.
maplestory-hexa-skill-add-share = Add a skill

## HEXA skills: the method

maplestory-hexa-skill-how-order = The order takes the most damage for each fragment. Every higher level is tried as a goal, since levels 10, 20 and 30 cost extra and the next ones are cheap. Sol Janus adds nothing on a boss, so it is left out.
maplestory-hexa-skill-how-spend = “Spend what I have” is the exact best for today. If you keep farming, following the order pays more for each fragment.
maplestory-hexa-skill-how-table = The class table is MapleDoro's, for GMS in July 2026. How it was measured is not published. A core marked Rough rises in jumps that we smooth over. A core with an empty level adds nothing to your damage here, which makes other gains look a little larger.
maplestory-hexa-skill-how-shares = With your own shares, a core's gain is each skill's share times how much that skill grows. That can't value a skill you haven't unlocked, or a boost that strengthens a buff. “I did it” keeps your shares up to date.

## History

maplestory-history-invitation = Track your gains and your luck
maplestory-history-invitation-text = Press “I did it” on any step. It shows up here, with what you gained and how lucky you were.
maplestory-history-open-plan = Open my plan
maplestory-history-open-hexa = Level HEXA skills
maplestory-history-gain = { $gain } damage
maplestory-history-gain-for = { $gain } for { $spent }
maplestory-history-headline = { $progress }, { $luck }
maplestory-history-lucky = { $percent }% luckier than average
maplestory-history-unlucky = { $percent }% unluckier than average
maplestory-history-even = average luck
maplestory-history-lost = and nothing to show for { $spent }
maplestory-history-count =
    { $count ->
        [one] 1 upgrade.
       *[other] { $count } upgrades.
    }
maplestory-history-fragments-used = HEXA skills took { $fragments } fragments.
maplestory-history-without-cost =
    { $count ->
        [one] The meso leaves out 1 with no cost typed.
       *[other] The meso leaves out { $count } with no cost typed.
    }
maplestory-history-progress = Progress
maplestory-history-luck = Luck
maplestory-history-axis-upgrades = Upgrades
maplestory-history-axis-gain = Damage gain %
maplestory-history-axis-saved = Meso saved
maplestory-history-progress-chart = Damage gained after each upgrade, ending at { $gain }.
maplestory-history-luck-sum = You spent { $spent } on results that cost { $mean } on average.
maplestory-history-luck-invitation = Type the meso you spent when you record stars, cubes or flames, and see your luck here.
maplestory-history-list = What I did
maplestory-history-stars = { $slot } → { $stars }★
maplestory-history-cubes = Cubed { INLINE($slot) }
maplestory-history-bonus-cubes = Bonus cubed { INLINE($slot) }
maplestory-history-flames = Flamed { INLINE($slot) }
maplestory-history-item = New { INLINE($slot) } at { $stars }★
maplestory-history-symbol = { $area } symbol → Lv. { $level }
maplestory-history-hexa-skill = { $core } → Lv. { $level }
maplestory-history-earlier = { $count } earlier upgrades, added up
maplestory-history-average = average { $mean }
maplestory-history-fragments = { $fragments } fragments
maplestory-history-saved = Saved { $meso }
maplestory-history-over = { $meso } over
maplestory-history-more = Show more ({ $left } left)
maplestory-history-how-luck = Luck compares what you spent with the average cost of the same result. Stars count up to the star you ended at. Rolls that found nothing better count as lost. Symbols, HEXA skills and anything you got for free are not luck.
maplestory-history-how-gain = Each gain is against your damage just before it, and the total multiplies them. Removing a row does not change your stats or gear.
maplestory-history-how-kept = The newest { $rows } upgrades keep their own rows. Older ones are added up into one, so your totals stay right. Only a link shared from this tab has your history in it.

## Recording a result

maplestory-record-spares = Spares I have left
maplestory-record-new-item = It gets the planned lines and flame. Change them in Gear if yours differ.
maplestory-history-cost-example = Optional, like 1.5b
maplestory-history-cost-too-small = That's only { $cost } meso. Add m or b, like 300m or 1.5b.
