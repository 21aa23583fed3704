openapi: 3.1.0
info: {title: Transfers, version: 0.1.0}

x-feeds:
  scheduled-transfers: {$ref: "../../../Contract/openapi.yaml#/components/schemas/StandingOrder"}

paths:
  /v1/transfers:
    post:
      operationId: transfer
      summary: Moves money between own accounts, now or later. Step-up above the limit.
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
  /v1/scheduled-transfers/{id}:
    parameters: [{$ref: "../../../Contract/openapi.yaml#/components/parameters/id"}]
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
