"""The names and signs that people write for suits, ranks and the joker, in several languages."""

from fujiwidgets.games.daifugo.model.cards import RANKS, SUITS
from fujiwidgets.inputs.characters import fold

_SUITS = {
    "C": "c club clubs ♣ ♧ ☘ クラブ くらぶ クローバー くろーばー 三つ葉 梅花 草花 클로버 클럽 kreuz "
    "trèfle trefle trébol tréboles treboles",
    "D": "d diamond diamonds ♦ ♢ ◆ ◇ ダイヤ だいや ダイア ダイヤモンド 方块 方塊 方片 다이아 다이아몬드 karo "
    "carreau diamantes",
    "H": "h heart hearts ♥ ♡ ❤ ハート はーと 红桃 紅桃 红心 紅心 하트 herz cœur coeur corazones",
    "S": "s spade spades ♠ ♤ スペード すぺーど スペ 黑桃 스페이드 pik pique picas",
}
_RANKS = {
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "7": "seven",
    "8": "eight",
    "9": "nine",
    "10": "t ten",
    "J": "jack ジャック bube valet sota",
    "Q": "queen クイーン クィーン dame reine reina",
    "K": "king キング könig koenig roi rey",
    "A": "ace エース ass",
    "2": "two",
}

SUIT_NAMES = {name: SUITS.index(suit) for suit, names in _SUITS.items() for name in fold(names).split()}
RANK_NAMES = {
    name: RANKS.index(rank) for rank, names in _RANKS.items() for name in fold(f"{rank} {names}").split()
}
# Only with its "de", since "as" alone is the ace of spades.
RANK_NAMES["as de "] = RANKS.index("A")
JOKER_NAMES = fold("jk joker ジョーカー じょーかー ジョーカ ババ 鬼牌 조커 comodín 🃏 🂿 🃟").split()
PASS_NAMES = fold("pass パス ぱす").split()

# Unicode's playing cards have a row of sixteen for each suit, with a knight between the jack and the queen.
CARD_SIGNS = {
    chr(0x1F0A1 + 16 * row + column): (RANKS.index(rank), SUITS.index(suit))
    for row, suit in enumerate("SHDC")
    for column, rank in enumerate(("A", "2", *RANKS[:9], None, "Q", "K"))
    if rank
}
"""The rank and the suit of each character that shows a whole card."""
