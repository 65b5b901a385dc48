"""What the tests, the benchmarks and the scripts share: real servers, databases, proxies and browsers."""
