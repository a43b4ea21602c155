from contextlib import nullcontext as autorelease_pool  # noqa: F401
