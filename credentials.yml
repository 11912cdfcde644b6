# Serves /turn, /health, /api/… and Rasa's REST format at /webhooks/rest/webhook.
steward.runtime.channel.StewardChannel:
