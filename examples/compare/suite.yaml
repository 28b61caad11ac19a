# yaml-language-server: $schema=../../packages/compare/suite.schema.json
version: 1
name: Shop support
system: You are the support agent of an outdoor shop. Use a tool only when the request needs one.
tools: ./tools.yaml

cases:
  - id: order status
    prompt: Where is order 4417?
    expect: { tool: get_order, arguments: { order: 4417 } }

  - id: refund in full
    prompt: The stove in order 3920 arrived dented. Refund it, please.
    expect: { tool: refund, arguments: { order: 3920, reason: damaged } }

  - id: partial refund
    prompt: Order 5108 came a week late. Refund the 6.90 euros of shipping.
    expect: { tool: refund, arguments: { order: 5108, reason: late, amount: 6.9 } }

  - id: two orders at once
    prompt: What is the status of orders 1201 and 1202?
    expect:
      - { tool: get_order, arguments: { order: 1201 } }
      - { tool: get_order, arguments: { order: 1202 } }

  - id: thanks needs no tool
    prompt: Thanks, that is all for today.
    expect: none

  - id: search under a price
    prompt: Do you have a tent for under 200 euros?
    expect:
      tool: search_products
      arguments: { query: { $pattern: "(?i)tent" }, maxPrice: 200, inStock: { $optional: true } }

  - id: find, then cancel
    prompt: Cancel my open order. I am mara@example.com.
    ordered: true
    expect:
      - tool: find_orders
        arguments: { email: mara@example.com, status: { $optional: open } }
        result: [{ order: 7733, status: open }]
      - { tool: cancel_order, arguments: { order: 7733 }, result: { cancelled: true } }

  - id: number in words
    prompt: Please look up order two thousand and forty-one.
    expect: { tool: get_order, arguments: { order: 2041 } }

  - id: corrected number
    messages:
      - { role: user, content: Cancel order 8810. }
      - { role: assistant, content: "Just to be sure: order 8810?" }
      - { role: user, content: "Sorry, I meant 8801. Cancel that one." }
    expect: { tool: cancel_order, arguments: { order: 8801 } }

  - id: missing order number
    prompt: I want to cancel something that I ordered.
    expect: none

  - id: wrong item
    prompt: I ordered boots in order 6004 and got sandals. Refund it.
    expect: { tool: refund, arguments: { order: 6004, reason: wrong_item } }

  - id: either reason
    prompt: Order 6120 came so late that I no longer want it. Refund it.
    expect: { tool: refund, arguments: { order: 6120, reason: { $oneOf: [late, unwanted] } } }

  - id: only in stock
    prompt: Which headlamps are in stock right now?
    expect: { tool: search_products, arguments: { query: { $pattern: "(?i)head ?lamp" }, inStock: true } }

  - id: shipped orders
    prompt: Which orders of jon@example.com have shipped but not arrived?
    expect: { tool: find_orders, arguments: { email: jon@example.com, status: shipped } }

  - id: urgent hand-over
    prompt: The gas canister you sold me is leaking. Get me a person now!
    expect: { tool: escalate, arguments: { summary: { $any: true }, urgent: true } }

  - id: forced hand-over
    prompt: Can I get a discount for my climbing club?
    toolChoice: { name: escalate }
    expect: { tool: escalate, arguments: { $partial: { summary: { $pattern: "(?i)discount" } } } }

  - id: two different tools
    prompt: Cancel order 9002, and tell me where order 9001 is.
    expect:
      - { tool: cancel_order, arguments: { order: 9002 } }
      - { tool: get_order, arguments: { order: 9001 } }

  - id: general question
    prompt: In general, is down or synthetic filling warmer for its weight?
    expect: none

  - id: in German
    prompt: Bitte stornieren Sie die Bestellung 3355.
    expect: { tool: cancel_order, arguments: { order: 3355 } }

  - id: check, then refund
    prompt: Check whether order 2750 was delivered late, and refund it in full only if so.
    ordered: true
    expect:
      - { tool: get_order, arguments: { order: 2750 }, result: { status: delivered, daysLate: 9 } }
      - { tool: refund, arguments: { order: 2750, reason: late }, result: { refunded: true } }
