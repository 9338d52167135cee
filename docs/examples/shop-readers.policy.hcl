# Rules alone, as `nomad acl policy apply` takes them. The policy is named after the file: shop-readers.
namespace "shop" {
  policy = "read"
}

node {
  policy = "read"
}
