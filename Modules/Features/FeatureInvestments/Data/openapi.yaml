openapi: 3.1.0
info: {title: Investments, version: 0.1.0}

x-feeds:
  instruments: {$ref: "#/components/schemas/Instrument"}
  holdings: {$ref: "#/components/schemas/Holding"}
  orders: {$ref: "#/components/schemas/Order"}

paths:
  /v1/trade-quote:
    get:
      operationId: getTradeQuote
      summary: A price that holds for a minute.
      parameters:
        - {name: symbol, in: query, required: true, schema: {type: string}}
        - {name: side, in: query, required: true, schema: {enum: [buy, sell]}}
        - {name: units, in: query, required: true, schema: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Decimal"}}
      responses:
        "200": {$ref: "#/components/responses/TradeQuote"}
        4XX: {$ref: "../../../Contract/openapi.yaml#/components/responses/Problem"}
  /v1/orders:
    post:
      operationId: placeOrder
      summary: Trades on a quote. Step-up above the limit.
      parameters:
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/idempotency"}
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/step-up"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [quote, account]
              properties:
                quote: {type: string}
                account: {type: string}
      responses:
        "200": {$ref: "../../../Contract/openapi.yaml#/components/responses/Receipt"}
        4XX: {$ref: "../../../Contract/openapi.yaml#/components/responses/Problem"}

components:
  responses:
    TradeQuote:
      description: Done.
      content: {application/json: {schema: {$ref: "#/components/schemas/TradeQuote"}}}
  schemas:
    Units: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Decimal"}
    Side: {enum: [buy, sell]}
    Instrument:
      type: object
      required: [id, name, prices]
      properties:
        id: {type: string, description: Its symbol.}
        name: {type: string}
        prices: {type: array, items: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Money"}, description: "One a day, oldest first."}
    Holding:
      type: object
      required: [id, units, cost]
      properties:
        id: {type: string, description: The instrument's symbol.}
        units: {$ref: "#/components/schemas/Units"}
        cost: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Money"}
    Order:
      type: object
      required: [id, symbol, side, units, total, day, status]
      properties:
        id: {type: string}
        symbol: {type: string}
        side: {$ref: "#/components/schemas/Side"}
        units: {$ref: "#/components/schemas/Units"}
        total: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Money"}
        day: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Day"}
        status: {enum: [executed, settled]}
    TradeQuote:
      type: object
      required: [id, units, price, total, expiresAt]
      properties:
        id: {type: string}
        symbol: {type: string}
        side: {$ref: "#/components/schemas/Side"}
        units: {$ref: "#/components/schemas/Units"}
        price: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Money"}
        total: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Money"}
        expiresAt: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Instant"}
