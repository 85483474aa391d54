# Czech, model-written: the elements of the game, the tips and the worked example.
format: 1
texts:
  Bank and pool: Banka a volný trh
  The elements of the game: Prvky hry
  The companies are {names}.: Ve hře jsou společnosti {names}.
  A company has {span} stations.:
    one: Společnost má {span} stanici.
    few: Společnost má {span} stanice.
    other: Společnost má {span} stanic.
  "It has the new trains: {trains}.": "Prodává nové vlaky: {trains}."
  The pool holds shares that have been sold, and trains that have been given up.:
    Na volném trhu leží prodané akcie a odložené vlaky.
  "Cities: {cities}. Towns: {towns}.": "Města: {cities}. Městečka: {towns}."
  A player holds cash, shares and private companies.: Hráč má peníze, akcie a soukromé společnosti.
  The values of the off-boards change with the phases.: Hodnota vnějších spojení se mění s fázemi.
  "Besides any power, a card shows this: {figures}.": "Kromě schopnosti je na kartě uvedeno: {figures}."
  A player holds cash, shares and cards.: Hráč má peníze, akcie a karty.
  It may own up to {count} trains.:
    one: Smí vlastnit jeden vlak.
    few: Smí vlastnit nejvýše {count} vlaky.
    other: Smí vlastnit nejvýše {count} vlaků.
  "The phase sets how many trains it may own: {span}.": "Kolik smí vlastnit vlaků, určuje fáze: {span}."
  The worked example does not fit these rules, so it is left out.:
    Příklad hry těmto pravidlům neodpovídá, a proto je vynechán.
  At the end: Na konci
  "Why:": "Proč:"
  "The rule:": "Pravidlo:"
  The map after step {number}: Mapa po kroku {number}
  The money goes to the treasury of {company}.: Peníze jdou do pokladny společnosti {company}.
  "{round} begins.": "{round} začíná."
  "{company} takes its turn.": Na řadě je {company}.
  Tips and notes: Tipy a poznámky
  Tips: Tipy
  Contents: Obsah
  "Play time: {time}": "Herní doba: {time}"
  "{player} is dealt these cards: {cards}.": "{player} dostává karty {cards}."
  Everybody passes.: Všichni pasují.
  "{figure} goes from {old} to {new}": "{figure} je nyní {new} místo {old}"
  "The card {card} is flipped: its {changes}.": "Karta {card} se otáčí: {changes}."
  The card {card} is flipped.: Karta {card} se otáčí.
  "The new track crosses a border: {terrain}.": "Nová kolej překonává hranici hexů: {terrain}."
  The {train}-train stops at {stops}.: Vlak {train} má zastávky {stops}.
  That is {amount} for each {percent}.: To je {amount} na každých {percent}.
  "{letters} is {company}.": "{letters} je {company}."
  What ends it: Co hru ukončí
  The final count: Závěrečné sčítání
  "{number}, all free": "{number}, vše zdarma"
