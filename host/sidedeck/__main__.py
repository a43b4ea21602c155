from sidedeck.cli import main

raise SystemExit(main())
