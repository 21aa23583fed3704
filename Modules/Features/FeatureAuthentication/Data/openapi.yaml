openapi: 3.1.0
info: {title: Authentication, version: 0.1.0}

paths:
  /v1/password-reset/request:
    put:
      operationId: beginPasswordReset
      summary: Mails a code. The answer is the same whoever is named.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [username]
              properties:
                username: {type: string}
      responses:
        "200": {$ref: "../../../Contract/openapi.yaml#/components/responses/Nothing"}
        4XX: {$ref: "../../../Contract/openapi.yaml#/components/responses/Problem"}
  /v1/password-reset/completion:
    put:
      operationId: completePasswordReset
      summary: Sets a password, and ends every login.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [username, mailCode, code, password]
              properties:
                username: {type: string}
                mailCode: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Secret"}
                code: {$ref: "../../../Contract/openapi.yaml#/components/schemas/Secret"}
                password: {$ref: "../../../Contract/openapi.yaml#/components/schemas/NewPassword"}
      responses:
        "200": {$ref: "../../../Contract/openapi.yaml#/components/responses/Nothing"}
        4XX: {$ref: "../../../Contract/openapi.yaml#/components/responses/Problem"}
