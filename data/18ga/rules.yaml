triggers:
  neutral_cities:
    text: Montgomery and Tallahassee hold neutral tokens. Nobody may place a station there, and anybody may run through.
    when: game_started
    do:
      - put_neutral: E1.cities[0]
      - put_neutral: J4.cities[0]
  jacksonville:
    text: The Atlantic Coast Line has its home station from the start, so others can only end a route at Jacksonville.
    when: game_started
    do:
      - put_token: {company: ACL, city: "ACL.home.cities[0]"}
