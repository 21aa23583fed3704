openapi: 3.1.0
info: {title: Cards, version: 0.1.0}

x-feeds:
  cards: {$ref: "#/components/schemas/Card"}

paths:
  /v1/cards:
    post:
      operationId: orderCard
      summary: Issues a debit card on the first account, and mails the code that activates it.
      parameters:
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/idempotency"}
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/step-up"}
      responses:
        "200": {$ref: "../../../Contract/openapi.yaml#/components/responses/Nothing"}
        4XX: {$ref: "../../../Contract/openapi.yaml#/components/responses/Problem"}
  /v1/cards/{id}/activation:
    parameters: [{$ref: "../../../Contract/openapi.yaml#/components/parameters/id"}]
    put:
      operationId: activateCard
      summary: Activates a card with its mailed code.
      parameters:
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/idempotency"}
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/step-up"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [code]
              properties:
                code: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Secret"}
      responses:
        "200": {$ref: "../../../Contract/openapi.yaml#/components/responses/Nothing"}
        4XX: {$ref: "../../../Contract/openapi.yaml#/components/responses/Problem"}
  /v1/cards/{id}/activation-code:
    parameters: [{$ref: "../../../Contract/openapi.yaml#/components/parameters/id"}]
    put:
      operationId: mailActivationCode
      summary: Mails a new code for an inactive card, in place of the last.
      parameters:
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/idempotency"}
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/step-up"}
      responses:
        "200": {$ref: "../../../Contract/openapi.yaml#/components/responses/Nothing"}
        4XX: {$ref: "../../../Contract/openapi.yaml#/components/responses/Problem"}
  /v1/cards/{id}/freeze:
    parameters: [{$ref: "../../../Contract/openapi.yaml#/components/parameters/id"}]
    put:
      operationId: freezeCard
      summary: Freezes or unfreezes.
      parameters:
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/idempotency"}
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/step-up"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [isFrozen]
              properties:
                isFrozen: {type: boolean}
      responses:
        "200": {$ref: "../../../Contract/openapi.yaml#/components/responses/Nothing"}
        4XX: {$ref: "../../../Contract/openapi.yaml#/components/responses/Problem"}
  /v1/cards/{id}/limits:
    parameters: [{$ref: "../../../Contract/openapi.yaml#/components/parameters/id"}]
    put:
      operationId: setCardLimits
      summary: Sets limits. Step-up to raise one.
      parameters:
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/idempotency"}
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/step-up"}
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/if-match"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Limits"}
      responses:
        "200": {$ref: "../../../Contract/openapi.yaml#/components/responses/Nothing"}
        4XX: {$ref: "../../../Contract/openapi.yaml#/components/responses/Problem"}
  /v1/cards/{id}/pin:
    parameters: [{$ref: "../../../Contract/openapi.yaml#/components/parameters/id"}]
    put:
      operationId: changePIN
      summary: Sets the PIN. Step-up.
      parameters:
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/idempotency"}
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/step-up"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pin]
              properties:
                pin: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Secret"}
      responses:
        "200": {$ref: "../../../Contract/openapi.yaml#/components/responses/Nothing"}
        4XX: {$ref: "../../../Contract/openapi.yaml#/components/responses/Problem"}
  /v1/cards/{id}/loss:
    parameters: [{$ref: "../../../Contract/openapi.yaml#/components/parameters/id"}]
    put:
      operationId: reportCardLost
      summary: Blocks a card and issues another.
      parameters:
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/idempotency"}
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/step-up"}
      responses:
        "200": {$ref: "../../../Contract/openapi.yaml#/components/responses/Nothing"}
        4XX: {$ref: "../../../Contract/openapi.yaml#/components/responses/Problem"}

components:
  schemas:
    Card:
      type: object
      required: [id, name, lastDigits, expires, status, limits]
      properties:
        id: {type: string}
        name: {type: string}
        account: {type: string}
        lastDigits: {type: string}
        expires: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Day"}
        status: {enum: [inactive, active, frozen, lost]}
        limits: {$ref: "#/components/schemas/Limits"}
        limitsEtag: {$ref: "../../../Contract/openapi.yaml#/components/schemas/ETag"}
    Limits:
      type: object
      required: [perPayment, perDay]
      properties:
        perPayment: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Money"}
        perDay: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Money"}
