play_time: under two hours

tips:
  - A card helps at once, but a flipped card pays no income and usually has less initiative. Before you use one, see who will lead the next stock round.
  - The map is so small that each tile and each station changes everybody's routes. Look at what yours opens for the others.
  - A company buys its train before it builds, so keep enough in the treasury for both.
  - Watch the blue cell at the top right of the market. A price that gets there cuts the game short.

notes:
  - heading: Money
    text: The bank has no limit, but 2,000 kr is enough to play with.
  - heading: Trains
    text: There is no 5-train, so phase 6 follows phase 4.
  - heading: A short game for a small table
    text: 18Svea fits into a weekday evening. 1830 is at its best with three or more players and plenty of time.
    compared_with: 1830
  - heading: Each decision weighs more
    text: 1830 spreads over the north-east of the United States, where a bad tile can be made good elsewhere. 18Svea has one of the smallest maps of any 18xx, a corner of central Sweden, and no room for that.
    compared_with: 1830
  - heading: The same frame
    text: Stock rounds and operating rounds take turns, players buy shares, companies buy trains, and new trains bring new phases. Whoever knows 1830 knows most of 18Svea.
    compared_with: 1830
  - heading: A recent design
    text: Francis Tresham's 1830 has been played for decades. Jonas Jones made 18Svea, which All-Aboard Games publishes, for today's taste for short 18xx games.
    compared_with: 1830
