formulas:
  flasks_left:
    summary: Taking one of several identical potions or oils leaves the others.
    topic: Equipment
    params: {stock: list of consumable, taken: consumable}
    phrase: "{stock} less one {taken}"
    let:
      place: first(number for number in numbers(1, count(stock)) if stock[number] == taken)
    value: "[stock[number] for number in numbers(1, count(stock)) if number != place]"
  items_left:
    summary: Taking one of several identical items leaves the others.
    topic: Equipment
    params: {stock: list of item, taken: item}
    phrase: "{stock} less one {taken}"
    let:
      place: first(number for number in numbers(1, count(stock)) if stock[number] == taken)
    value: "[stock[number] for number in numbers(1, count(stock)) if number != place]"
  weapons_left:
    summary: Taking one of several identical weapons leaves the others.
    topic: Equipment
    params: {stock: list of weapon, taken: weapon}
    phrase: "{stock} less one {taken}"
    let:
      place: first(number for number in numbers(1, count(stock)) if stock[number] == taken)
    value: "[stock[number] for number in numbers(1, count(stock)) if number != place]"
  dropped_left:
    summary: Taking one of several identical fallen weapons leaves the others.
    topic: Equipment
    params: {stock: list of dropped, taken: dropped}
    phrase: "{stock} less one {taken}"
    let:
      place: first(number for number in numbers(1, count(stock)) if stock[number] == taken)
    value: "[stock[number] for number in numbers(1, count(stock)) if number != place]"
