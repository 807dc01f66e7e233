conditions:
  fatigued:
    summary: You are too tired to defend yourself well or to do more on a journey than keep walking.
    topic: Conditions
    ends_on: rested
    modifiers:
      weary: {to: [ac, saves], type: status, amount: -1}
