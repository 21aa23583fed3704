openapi: 3.1.0
info: {title: Rewards, version: 0.1.0}

x-feeds:
  points: {$ref: "#/components/schemas/Points"}
  point-entries: {$ref: "#/components/schemas/PointEntry"}
  offers: {$ref: "#/components/schemas/Offer"}

paths:
  /v1/offers/{id}/activation:
    parameters: [{$ref: "../../../Contract/openapi.yaml#/components/parameters/id"}]
    put:
      operationId: activateOffer
      summary: Activates an offer.
      parameters:
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/idempotency"}
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/step-up"}
      responses:
        "200": {$ref: "../../../Contract/openapi.yaml#/components/responses/Nothing"}
        4XX: {$ref: "../../../Contract/openapi.yaml#/components/responses/Problem"}
  /v1/redemptions:
    post:
      operationId: redeemPoints
      summary: Pays points into an account. Step-up above the limit.
      parameters:
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/idempotency"}
        - {$ref: "../../../Contract/openapi.yaml#/components/parameters/step-up"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [points, account]
              properties:
                points: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Count"}
                account: {type: string}
      responses:
        "200": {$ref: "../../../Contract/openapi.yaml#/components/responses/Receipt"}
        4XX: {$ref: "../../../Contract/openapi.yaml#/components/responses/Problem"}

components:
  schemas:
    Points:
      type: object
      required: [id, points]
      properties:
        id: {type: string}
        points: {type: integer}
    PointEntry:
      type: object
      required: [id, day, points]
      properties:
        id: {type: string}
        day: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Day"}
        merchant: {type: string, description: Absent for a redemption.}
        points: {type: integer}
    Offer:
      type: object
      required: [id, merchant, multiplier, lastDay, isActive]
      properties:
        id: {type: string}
        merchant: {type: string}
        multiplier: {type: integer}
        lastDay: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Day"}
        isActive: {type: boolean}
