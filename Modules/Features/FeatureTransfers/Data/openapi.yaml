openapi: 3.1.0
info: {title: Transfers, version: 0.1.0}

x-feeds:
  scheduled-transfers: {$ref: "../../../Contract/openapi.yaml#/components/schemas/StandingOrder"}

paths:
  /v1/transfers:
    post:
      operationId: transfer
      summary: Moves money between own accounts, now or later. Another currency needs a quote. Step-up above the limit.
      parameters:
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/idempotency"}
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/step-up"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Transfer"}
      responses:
        "200": {$ref: "../../../Contract/openapi.yaml#/components/responses/Receipt"}
        4XX: {$ref: "../../../Contract/openapi.yaml#/components/responses/Problem"}
  /v1/transfer-quote:
    get:
      operationId: getTransferQuote
      summary: A rate and a fee between two own accounts, which hold for two minutes.
      parameters:
        - {name: from, in: query, required: true, schema: {type: string}}
        - {name: to, in: query, required: true, schema: {type: string}}
        - {name: amount, in: query, required: true, schema: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Decimal"}}
        - {name: currency, in: query, schema: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Currency"}, description: "That of the amount, on either side. By default the sender's."}
      responses:
        "200": {$ref: "#/components/responses/TransferQuote"}
        4XX: {$ref: "../../../Contract/openapi.yaml#/components/responses/Problem"}
  /v1/scheduled-transfers/{id}:
    parameters: [{$ref: "../../../Contract/openapi.yaml#/components/parameters/id"}]
    put:
      operationId: changeScheduledTransfer
      summary: Changes one. Step-up above the limit.
      parameters:
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/idempotency"}
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/step-up"}
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/if-match"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "../../../Contract/openapi.yaml#/components/schemas/StandingOrderChange"}
      responses:
        "200": {$ref: "../../../Contract/openapi.yaml#/components/responses/Nothing"}
        4XX: {$ref: "../../../Contract/openapi.yaml#/components/responses/Problem"}
    delete:
      operationId: cancelScheduledTransfer
      summary: Cancels one.
      parameters:
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/idempotency"}
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/step-up"}
      responses:
        "200": {$ref: "../../../Contract/openapi.yaml#/components/responses/Nothing"}
        4XX: {$ref: "../../../Contract/openapi.yaml#/components/responses/Problem"}

components:
  responses:
    TransferQuote:
      description: Done.
      content: {application/json: {schema: {$ref: "#/components/schemas/TransferQuote"}}}
  schemas:
    Transfer:
      type: object
      required: [from, to, amount]
      properties:
        from: {type: string}
        to: {type: string}
        amount: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Money"}
        note: {anyOf: [{type: string, minLength: 0, maxLength: 140}, {type: "null"}]}
        schedule: {anyOf: [{$ref: "../../../Contract/openapi.yaml#/components/schemas/Schedule"}, {type: "null"}]}
        quote: {anyOf: [{type: string}, {type: "null"}]}
    TransferQuote:
      type: object
      required: [id, exchange, expiresAt]
      properties:
        id: {type: string}
        exchange: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Exchange"}
        expiresAt: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Instant"}
