"""What lies behind the lab's screen: designs, their tests, and the games that tell their story."""
