"""What our Rasa actions do with a message once Rasa has routed it. Nothing here imports Rasa."""
