add:
  records.creature.fields:
    steed: {summary: The creature that it is riding., type: optional creature}
