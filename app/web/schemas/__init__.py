"""The shapes of requests and answers. The OpenAPI document is made from them."""
