"""Bidding advice: `rule` states it, `weigh` applies it to any number of hands, `verdict` explains one."""
