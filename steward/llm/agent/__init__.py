"""The agent loop, for requests that no single tool covers. docs/agent.md describes it."""
