- name: get_order
  description: Look up an order by its number
  parameters:
    type: object
    properties:
      order: { type: integer }
    required: [order]

- name: find_orders
  description: List a customer's orders, newest first
  parameters:
    type: object
    properties:
      email: { type: string, format: email }
      status: { enum: [open, shipped, delivered] }
    required: [email]

- name: search_products
  description: Search the catalogue
  parameters:
    type: object
    properties:
      query: { type: string }
      maxPrice: { type: number, description: In euros }
      inStock: { type: boolean }
    required: [query]

- name: refund
  description: Refund an order, in full unless an amount is given
  parameters:
    type: object
    properties:
      order: { type: integer }
      reason: { enum: [damaged, late, wrong_item, unwanted] }
      amount: { type: number, description: In euros }
    required: [order, reason]

- name: cancel_order
  description: Cancel an order that has not shipped
  parameters:
    type: object
    properties:
      order: { type: integer }
    required: [order]

- name: escalate
  description: Hand the conversation to a person
  parameters:
    type: object
    properties:
      summary: { type: string }
      urgent: { type: boolean }
    required: [summary]
