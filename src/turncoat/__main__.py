from turncoat.cli.main import main

main()
