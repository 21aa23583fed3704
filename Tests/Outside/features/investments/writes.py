def writes(sample):
    quote = sample.get("/v1/trade-quote?symbol=BOND&side=buy&units=1", "TradeQuote")
    return {"/v1/orders": {"quote": quote["id"], "account": sample.account}}
