"""For each finding, the rule it breaks and what happened, by case."""

from events.text import Text

RULES = {
    "missed_pung": Text(
        "Missed pung: a kind that was let go by cannot be punged before the player's next draw.",
        "漏碰：放过的牌，在自己下次摸牌前不能再碰。",
    ),
    "chi_wrong_seat": Text("Only the next seat may chi.", "只能吃上家的牌。"),
    "chi_limit": Text("These rules limit the chi in a hand.", "本规则限制每局吃牌的次数。"),
    "circle_claim": Text(
        "Inside a circle only its owner may chi, pung or kong a discard.",
        "抓打圈内，其他三家不能吃、碰或点杠。",
    ),
    "circle_discard": Text(
        "Inside a circle the others must discard the tile they drew.",
        "抓打圈内，其他三家摸什么打什么。",
    ),
    "circle_kong": Text(
        "These rules allow no added kong inside a circle.", "本规则不允许在抓打圈内加杠。"
    ),
    "reserve_breach": Text("The last 20 tiles are never drawn.", "最后 20 张牌不能摸。"),
    "early_exhaustion": Text(
        "A hand is exhausted only when 20 tiles are left.", "牌墙剩 20 张才流局。"
    ),
    "wrong_dealer": Text(
        "The winner deals next; after an exhausted or voided hand the dealer stays.",
        "胡牌者坐庄；流局或作废后庄家不变。",
    ),
    "false_win": Text(
        "A win needs a live hand of four sets and a pair, or seven pairs. This one pays nothing.",
        "胡牌须是四副面子加一对将或七对，且未被判停和。诈和不计分。",
    ),
    "baotou_required": Text(
        "Under these rules a hand with a wildcard wins only by baotou. This one pays nothing.",
        "有财必拷响：手中有财神时必须爆头才能胡。这次胡牌不计分。",
    ),
    "win_without_draw": Text(
        "Only a self-drawn tile wins. This one pays nothing.", "只能自摸胡牌。这次胡牌不计分。"
    ),
    "false_float": Text(
        "A float is a wildcard discard that leaves the hand ready. This one does not count.",
        "财飘须打出财神且手牌仍是爆头。这次不算财飘。",
    ),
    "score_mismatch": Text(
        "The written score must be what the rules give.", "记分必须与规则算出的一致。"
    ),
    "impossible_result": Text(
        "A result must be one that play can give. This one pays nothing.",
        "所记结果必须是实际打得出来的。这个结果不计分。",
    ),
    "out_of_turn": Text("Play goes in turn.", "行牌必须按顺序进行。"),
    "wrong_tile_count": Text(
        "A hand is 13 tiles between turns, less three for each meld.",
        "手牌应为 13 张，每有一副吃碰杠少三张。",
    ),
    "tile_not_held": Text("A player can use only tiles that they hold.", "只能使用自己手中的牌。"),
    "fifth_copy": Text("There are four of each tile.", "每种牌只有四张。"),
    "wall_mismatch": Text("The seed and the dice fix every tile.", "种子和骰子决定了每一张牌。"),
    "bad_meld": Text(
        "A meld is a run or identical tiles, made with the latest discard or added to a pung.",
        "吃碰杠须成顺子或刻子，用的是刚打出的牌，加杠须先有碰。",
    ),
    "wildcard_in_meld": Text("A wildcard is never part of a meld.", "财神不能用于吃碰杠。"),
    "evidence_differs": Text(
        "A second record counts only if a referee adopts it.", "补充记录须经裁判采用才生效。"
    ),
    "unpriced_win": Text(
        "A win is priced from its tiles, pattern or payments, and its dealer.",
        "算分需要知道庄家，以及牌面、牌型或实际收付。",
    ),
    "extra_hand": Text(
        "A match has a fixed number of hands. An extra one is treated like any other, unless a "
        "referee voids it.",
        "每场的局数是固定的。多出的一局与其他各局同样对待，除非裁判将其作废。",
    ),
    "late_entry": Text(
        "An entry made after play has closed counts only if a referee adopts it.",
        "成绩截止后录入的记录，须经裁判采用才计分。",
    ),
    "moves_with_three": Text(
        "A table of three records each hand as a result or a score, and no moves.",
        "三人桌每局只记结果或分数，不记行牌过程。",
    ),
    "invalid_ruling": Text("A malformed ruling has no effect.", "不完整的裁定不生效。"),
}

_IMPOSSIBLE = {
    "too_many_wildcards": ("it needs more wildcards than there are", "用到的财神超过了总数"),
    "no_wildcard": ("baotou and floats need a wildcard in hand", "爆头或财飘时手中必须有财神"),
    "no_ten_honours": ("these rules have no ten honours", "本规则没有十风"),
    "too_many_kongs": ("a hand has at most four kongs", "一手牌最多四个杠"),
    "seven_pairs_with_kong": ("seven pairs cannot have a kong", "七对不能有杠"),
    "ten_honours_with_kong": ("ten honours cannot have a kong", "十风不能有杠"),
    "kong_without_meld": (
        "the tiles held leave no room for the kongs",
        "手牌的张数容不下这些杠",
    ),
    "replacement": (
        "its last draw does not fit its kongs and floats",
        "最后一张牌与杠、飘的顺序不符",
    ),
    "quads": ("that shape cannot hold so many quads", "这种牌型不可能有这么多“豪华”"),
    "float_without_baotou": ("a win after a float is always baotou", "财飘之后胡牌必定是爆头"),
    "two_links": (
        "nobody can claim three times from each of two seats",
        "一家不可能对两家各吃碰三摊",
    ),
    "empty_winner": ("that seat was empty", "该座位已经空出"),
    "empty_link": ("an empty seat neither feeds nor is liable", "空位不喂牌，也不承包"),
    "own_link": ("nobody can claim from themselves", "不能吃碰自己的牌"),
    "recorded_melds": (
        "the winner's recorded melds do not fit that hand",
        "与胡牌者已记录的吃碰杠不符",
    ),
    "link_without_melds": ("the winning hand has no three melds", "胡牌者的牌里没有三摊吃碰"),
}

_EVIDENCE = {
    "missing": ("has a hand that this record lacks", "多出了这一局"),
    "dealer": ("names another dealer", "记的庄家不同"),
    "winner": ("has another ending or winner", "记的结局或胡牌者不同"),
    "payments": ("works out to other payments", "算出的分数不同"),
    "score": ("has another written score", "写的分数不同"),
    "moves": ("has other discards or claims", "记的出牌或吃碰杠不同"),
    "tiles": ("shows other concealed tiles", "记的手牌不同"),
    "foul": ("shows a fault that this record does not", "显示了本记录没有的违规"),
}

RULING_FIELDS = {
    "hand": Text("a hand", "局"),
    "step": Text("a step", "那一步"),
    "seat": Text("a seat", "座位"),
    "seats": Text("two seats", "两个座位"),
    "points": Text("points", "罚分"),
    "payments": Text("payments", "各家收付"),
    "totals": Text("totals", "总分"),
    "edits": Text("edits", "更正内容"),
    "finding": Text("a finding, dispute or incident", "要了结的问题、申诉或呼叫"),
    "dispute": Text("a dispute", "申诉"),
    "evidence": Text("a second record", "补充记录"),
    "ruling": Text("a ruling", "裁定"),
    "offence": Text("an offence", "犯规行为"),
    "sanction": Text("a sanction", "处罚内容"),
    "serious": Text("a serious warning", "严重警告"),
    "through": Text("a dead hand's length", "停和的期限"),
    "empty_from": Text("the hand from which the seat is empty", "座位从哪一局起空出"),
}

_RULING = {
    "needs": ("This kind of ruling needs {field}.", "这种裁定需要填写{field}。"),
    "takes_no": ("This kind of ruling cannot have {field}.", "这种裁定不能填写{field}。"),
    "no_such": ("It names {field} that the match does not have.", "本场没有所指的{field}。"),
    "unbalanced": ("The stated figures do not sum to zero.", "指定的分数相加不为零。"),
    "unpriced": (
        "The record gives no figure for that hand. Correct its dealer or its win, or state the "
        "payments.",
        "按现有记录算不出这一局的分数。请更正庄家或胡牌记录，或直接指定分数。",
    ),
    "taken_out": (
        "It edits a step that is already taken out of the record.",
        "所改的那一步已经被删除或替换了。",
    ),
    "empty_seat_paid": ("An empty seat neither pays nor gains.", "空位不能有收付。"),
    "too_long": ("Rulings cannot put in so many events.", "裁定补入的事件太多了。"),
    "same_seat": ("A seat cannot be swapped with itself.", "不能把一个座位与它自己对调。"),
    "edit_events": (
        "An insertion or a replacement needs events, and a removal takes none.",
        "插入和替换需要写明内容，删除则不能带内容。",
    ),
}

# {tile} and {second} are the finding's first two tiles, {n} and {m} its first two figures.
_CASES = {
    "missed_pung": (
        "{who} punged {tile} after letting one go by at step {earlier}.",
        "{who}在第 {earlier} 步放过了{tile}，随后又碰了{tile}。",
    ),
    "chi_wrong_seat": ("{who} took {other}'s {tile} for a chi.", "{who}吃了{other}打出的{tile}。"),
    "chi_limit": (
        "{who} took {tile} for a chi beyond the limit of {n}.",
        "{who}吃{tile}，超过了 {n} 摊的上限。",
    ),
    "circle_claim": (
        "{who} claimed {tile} inside {other}'s circle.",
        "{who}在{other}的抓打圈内要了{tile}。",
    ),
    "circle_discard": (
        "{who} drew {second} but discarded {tile} inside {other}'s circle.",
        "{who}在{other}的抓打圈内摸了{second}，却打出{tile}。",
    ),
    "circle_kong": (
        "{who} added a kong inside {other}'s circle.",
        "{who}在{other}的抓打圈内加杠。",
    ),
    "reserve_breach:draw": ("{who} drew with {n} tiles left.", "{who}在牌墙只剩 {n} 张时摸牌。"),
    "reserve_breach:kong": (
        "{who} made a kong with {n} tiles left.",
        "{who}在牌墙只剩 {n} 张时开杠。",
    ),
    "early_exhaustion": ("The hand was ended with {n} tiles left.", "牌墙还剩 {n} 张就记了流局。"),
    "wrong_dealer": (
        "{who} dealt, but it was {other}'s deal.",
        "本局应由{other}坐庄，却是{who}坐庄。",
    ),
    "wrong_dealer:empty": (
        "The dealer is given as {who}, where nobody sat, so {other} deals.",
        "记录的庄家是{who}，但该座位无人，改由{other}坐庄。",
    ),
    "moves_with_three": (
        "Moves were recorded while a seat was empty, and are left out.",
        "有座位空出时仍记录了行牌，这些记录不予采用。",
    ),
    "false_win:empty": (
        "{who} declared a win, but that seat was empty.",
        "{who}宣布胡牌，但该座位已经空出。",
    ),
    "score_mismatch:empty": (
        "The table wrote {written}, but an empty seat neither pays nor gains.",
        "牌桌记的是 {written}，但空位不能有收付。",
    ),
    "score_mismatch:totals_empty": (
        "The totals {stated} give a figure to a seat that was empty throughout.",
        "总分记的是 {stated}，但其中一个座位全场无人，不能有得分。",
    ),
    "false_win": ("{who} declared a win with {tiles}.", "{who}宣布胡牌，但 {tiles} 不成胡。"),
    "false_win:seen": (
        "{who} declared a win holding {tiles}, which no other tiles could complete.",
        "{who}宣布胡牌，但手中有 {tiles}，其余是什么牌都不成胡。",
    ),
    "false_win:dead": ("{who} declared a win with a dead hand.", "{who}已被判停和，仍宣布胡牌。"),
    "baotou_required": (
        "{who} declared a win with a wildcard but without baotou.",
        "{who}手中有财神，没有爆头就宣布胡牌。",
    ),
    "win_without_draw": (
        "{who} declared a win without a fresh draw.",
        "{who}不是刚摸牌就宣布胡牌。",
    ),
    "win_without_draw:over": (
        "{who} declared a win after the hand's end.",
        "{who}在本局结束后宣布胡牌。",
    ),
    "hidden": ("{who}'s win was refused.", "{who}的胡牌不成立。"),
    "false_float": (
        "{who} announced a float on {tile}, which is no wildcard.",
        "{who}打{tile}时声明财飘，但它不是财神。",
    ),
    "false_float:not_ready": (
        "{who} announced a float, but the hand left was not ready.",
        "{who}声明财飘，但剩下的手牌不是爆头。",
    ),
    "false_float:shown": (
        "{who}'s tiles show that the hand was not ready at the float of step {earlier}.",
        "{who}的牌证明，第 {earlier} 步声明财飘时手牌并不是爆头。",
    ),
    "score_mismatch": (
        "The table wrote {written}, but {winner}'s {name} is ×{multiplier}: {computed}.",
        "牌桌记的是 {written}；但{winner}胡的是{name}，{multiplier} 倍，应为 {computed}。",
    ),
    "score_mismatch:multiplier": (
        "The payments are right, but the table wrote ×{n}; {winner}'s {name} is ×{multiplier}.",
        "分数没有错，但牌桌记了 {n} 倍，而{winner}胡的{name}是 {multiplier} 倍。",
    ),
    "score_mismatch:any_dealer": (
        "The table wrote {written}, which {winner}'s {name}, ×{multiplier}, gives under no dealer "
        "that the record allows.",
        "牌桌记的是 {written}；但{winner}胡的是{name}，{multiplier} 倍，"
        "按记录中可能的庄家都得不出这个分数。",
    ),
    "score_mismatch:no_win": (
        "The table wrote {written}, but the hand has no valid win.",
        "牌桌记的是 {written}，但本局没有有效的胡牌。",
    ),
    "score_mismatch:sum": (
        "The table wrote {written}, which sums to {n} and not to zero.",
        "牌桌记的是 {written}，相加为 {n} 而不是零。",
    ),
    "score_mismatch:winner_loses": (
        "The table wrote {written}, in which the winner, {winner}, gains nothing.",
        "牌桌记的是 {written}，胡牌的{winner}却没有得分。",
    ),
    "score_mismatch:bare_multiplier": (
        "The payments are those of a win, but the multiplier (倍数) ×{n} disagrees with them.",
        "分数本身是可能的，但所记的倍数（{n} 倍）与分数不符。",
    ),
    "score_mismatch:no_result": (
        "The table wrote {written}, which no win gives with this dealer, streak and base.",
        "牌桌记的是 {written}，按本局的庄家、连庄数和底分，任何胡法都得不出这个分数。",
    ),
    "score_mismatch:totals": (
        "The totals say {stated}, but the hands add up to {summed}.",
        "总分记的是 {stated}，但各局相加为 {summed}。",
    ),
    "score_mismatch:totals_outdated": (
        "This ruling changed a hand after the totals had been settled. They stand at {stated}, "
        "and the hands now add up to {summed}.",
        "总分确定之后，这项裁定又改动了其中一局。目前总分为 {stated}，各局相加为 {summed}。",
    ),
    "unpriced_win:tiles": (
        "{who} won, but no tiles, pattern or payments were recorded.",
        "{who}胡牌，但没有记录牌面、牌型或实际收付。",
    ),
    "unpriced_win:dealer": (
        "{who} won, but the record does not say who dealt, or on what streak.",
        "{who}胡牌，但记录里看不出是谁坐庄、连庄几次。",
    ),
    "extra_hand": ("The match already had its {n} hands.", "本场的 {n} 局已经打完，又多了一局。"),
    "late_entry": (
        "This hand was entered after play had closed, as {stated}.",
        "这一局是在成绩截止后才录入的，分数为 {stated}。",
    ),
    "score_mismatch:totals_sum": (
        "The totals {stated} do not sum to zero.",
        "总分 {stated} 相加不为零。",
    ),
    "score_mismatch:totals_base": (
        "The totals {stated} are not all multiples of the base.",
        "总分 {stated} 不全是底分的整数倍。",
    ),
    "out_of_turn:discard_due": (
        "{who} moved when {other} was to discard.",
        "应由{other}出牌时，记录里是{who}的另一个动作。",
    ),
    "out_of_turn:draw_due": (
        "{who} moved when {other} was to draw.",
        "应由{other}摸牌时，记录里是{who}的另一个动作。",
    ),
    "out_of_turn:repeat": ("{who}'s move is recorded twice.", "{who}的同一个动作记了两次。"),
    "out_of_turn:over": ("The hand had already ended.", "本局已经结束，之后仍有记录。"),
    "out_of_turn:match_over": (
        "This hand began after the match's end.",
        "本场已经结束，之后又开了一局。",
    ),
    "out_of_turn:no_hand": ("No new hand had been started.", "这里还没有记录新一局的开始。"),
    "out_of_turn:second_score": ("This hand already has a score.", "本局已经记过分了。"),
    "out_of_turn:setup": (
        "A shuffle, roll or deal came twice or too late.",
        "洗牌、掷骰或发牌重复了，或者记得太晚。",
    ),
    "out_of_turn:flip": (
        "A tile was flipped twice, too late, or under rules that flip none.",
        "翻财神重复了、太晚了，或者本规则不翻财神。",
    ),
    "wrong_tile_count:dealt": (
        "{other} was dealt {n} tiles, not {m}.",
        "{other}起手 {n} 张，应为 {m} 张。",
    ),
    "wrong_tile_count:shown": (
        "{who} showed {n} tiles besides the winning one, not {m}.",
        "{who}除胡的那张外亮出 {n} 张，应为 {m} 张。",
    ),
    "wrong_tile_count:result": (
        "{who}'s hand has {n} tiles besides the winning one.",
        "{who}除胡的那张外记了 {n} 张。",
    ),
    "tile_not_held": ("{who} used {tile} without holding it.", "{who}用了手中没有的{tile}。"),
    "tile_not_held:kong": (
        "{who} made a concealed kong without four alike.",
        "{who}没有四张相同的牌却暗杠。",
    ),
    "tile_not_held:drawn": (
        "{who} won on {tile} but had drawn {second}.",
        "{who}胡的是{tile}，摸的却是{second}。",
    ),
    "tile_not_held:shown": (
        "{who} showed {tiles} without holding it.",
        "{who}亮出了手中没有的 {tiles}。",
    ),
    "fifth_copy": ("A fifth {tile} appears.", "出现了第五张{tile}。"),
    "wall_mismatch:commitment": (
        "The seed is not the one that was committed to.",
        "种子与开局时公布的承诺值不符。",
    ),
    "wall_mismatch:deal": (
        "{other}'s starting tiles are not the wall's.",
        "{other}的起手牌与牌墙不符。",
    ),
    "wall_mismatch:flip": (
        "{tile} was flipped, but the wall has {second}.",
        "翻出的是{tile}，牌墙上却是{second}。",
    ),
    "wall_mismatch:draw": (
        "{who} drew {tile}, but the wall has {second}.",
        "{who}摸的是{tile}，牌墙上却是{second}。",
    ),
    "bad_meld:run": ("{who}'s chi of {tiles} is no run.", "{who}吃的 {tiles} 不成顺子。"),
    "bad_meld:not_discarded": (
        "{who} claimed {tile}, but the discard was {second}.",
        "{who}要的是{tile}，刚打出的却是{second}。",
    ),
    "bad_meld:no_pung": (
        "{who} added {tile} to a pung they do not have.",
        "{who}没有碰过{tile}却加杠。",
    ),
    "wildcard_in_meld": ("{who} melded {tiles}.", "{who}用 {tiles} 吃碰杠。"),
}

CASES = {key: Text(*pair) for key, pair in _CASES.items()}
CASES |= {f"invalid_ruling:{case}": Text(*pair) for case, pair in _RULING.items()}
CASES |= {
    f"impossible_result:{case}": Text(
        f"{{who}}'s result is impossible: {english}.", f"{{who}}的这个结果不可能出现：{chinese}。"
    )
    for case, (english, chinese) in _IMPOSSIBLE.items()
}
CASES |= {
    f"evidence_differs:{case}": Text(
        f"The second record {english}; it gives {{stated}}.",
        f"补充记录{chinese}，其分数为 {{stated}}。",
    )
    for case, (english, chinese) in _EVIDENCE.items()
}
