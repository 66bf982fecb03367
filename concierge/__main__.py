from concierge.cli.main import main

main()
