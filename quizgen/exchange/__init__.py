"""Other systems' formats: tables, rosters and answer sheets."""
