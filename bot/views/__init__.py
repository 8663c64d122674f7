"""All wording and pictures: values in, Screen out."""
