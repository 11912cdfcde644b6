"""What a message means. Nothing here touches the database or imports Rasa."""
