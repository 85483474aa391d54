# The libraries' rules in 1867's own words, with its figures and its kinds of company.
modifiers:
  minors_first:
    text: All minors operate first, and then all majors, each in market order.
  minors_split:
    text: A minor has no choice. It pays {owner_percent}% of its revenue to its owner, and keeps the rest.
  minors_are_held_whole:
    text: One player owns a minor whole. Its one certificate is two shares.
  minors_get_no_capital:
    text: A minor's only capital is the winning bid.
  minors_never_sell_out:
    text: A minor never rises for being sold out.
  minors_are_not_founded:
    text: A minor is started only by auction.
  minors_are_not_sold:
    text: A minor's certificate cannot be sold.

triggers:
  forced_loans:
    text: >-
      A loan brings in {loan_proceeds} and is repaid for {loan_size}. A minor may have {most_minor_loans}, and a major
      {most_loans}. Loans are never chosen: a company takes as few as will cover track, interest or a compulsory train.

templates:
  loans_for_track:
    modifiers:
      credit:
        text: A company borrows what it lacks for track. If its loans would not be enough, it cannot lay that tile.
  loans_for_trains:
    modifiers:
      credit:
        text: A company with no train may borrow for any train from the bank, but not for another company's.

  company_auctions:
    actions:
      start_auction:
        name: Put a minor up for auction
        text: >-
          As a turn's purchase in phases 2 to 4, a player may put a minor up for auction by bidding {least_company_bid} or
          more, and at once places its home station in any empty city. The green minors wait for phase 3. In seat order,
          the others raise by a multiple of {bid_step} or drop out. A player at the certificate limit may not bid. The
          winner pays the whole bid into the minor. Its price is the highest par price that is not above half the bid, and
          {most_minor_par} at most. The next turn goes to the player after the winner.

  conversions:
    actions:
      convert:
        name: Convert into a major
        text: >-
          A minor whose price is in the conversion range may convert into any major that has not been started, at the
          highest par price that is not above its own. Its owner gets the president's certificate for nothing, and the
          major takes over its cash, trains, private companies, loans and station. The president may buy any number of
          shares, and then each other player one. Last, the major discards down to its train limit.

  group_mergers:
    actions:
      merge:
        name: Merge into a major
        text: >-
          A minor may merge with others into any major that has not been started. Each minor that joins must have its
          station in a city that one already in the merger reaches or is in, and its owner must agree. At most
          {most_in_merger} may merge, and {most_of_one_owner} of one owner. Add their highest and lowest prices, and bring
          the sum within {least_merger_price} to {most_merger_price}: the major's price is the highest par price that is
          not above that. In operating order each minor is exchanged for one share, and the major takes over all that it
          has. The major keeps {stations_after_merger} stations at most, on different hexes. The owners may buy any number
          of shares, and one of them must become president. Then each player, from the president, may buy one share. Last,
          the major discards down to its train limit.
