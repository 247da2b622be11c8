"""Laying generated blocks into a template, or into a body that people also write in."""
