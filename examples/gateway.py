"""OpenAI's Python client and tool loop, calling any model through the gateway.

    toolwire serve
    python examples/gateway.py anthropic/claude-sonnet-5-6 [http://127.0.0.1:8787/v1]
"""

import json
import os
import sys

from openai import OpenAI

if len(sys.argv) < 2:
    sys.exit(__doc__)
model = sys.argv[1]
client = OpenAI(
    base_url=sys.argv[2] if len(sys.argv) > 2 else "http://127.0.0.1:8787/v1",
    api_key=os.environ.get("TOOLWIRE_GATEWAY_TOKEN", "unused"),
)

tools = [
    {
        "type": "function",
        "function": {
            "name": "get_weather",
            "description": "Current weather for a city",
            "parameters": {
                "type": "object",
                "properties": {"city": {"type": "string"}},
                "required": ["city"],
            },
        },
    }
]
messages = [{"role": "user", "content": "Is Paris warmer than Tokyo?"}]

completion = client.chat.completions.create(model=model, messages=messages, tools=tools, tool_choice="required")
message = completion.choices[0].message
messages.append(message)
for call in message.tool_calls:
    city = json.loads(call.function.arguments)["city"]
    print(f"{call.function.name}({city})")
    messages.append({"role": "tool", "tool_call_id": call.id, "content": f"14 degrees in {city}"})

for chunk in client.chat.completions.create(model=model, messages=messages, tools=tools, stream=True):
    print(chunk.choices[0].delta.content or "", end="", flush=True)
print()
